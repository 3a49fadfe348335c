// Taking a seat in a replay, and playing on from its present tick.
#include <stdio.h>

#include "os/clock.h"
#include "viewer.h"

enum {
    FRIEND = BOT_LEVEL_COUNT,
    DIALOG_COLUMNS = 44,
    DIALOG_ROWS = 6, // besides two for each seat
};

const char *take_over_refusal(const Viewer *viewer) {
    if (replay_hides_hands(viewer->replay)) {
        return STILL_SECRET;
    }
    if (viewer->app->online != NULL) {
        return "Leave the room first";
    }
    return replay_state(viewer->replay)->phase == PHASE_OVER ? "Go back to before the end first"
                                                             : NULL;
}

void take_over_begin(Viewer *viewer) {
    const char *refusal = take_over_refusal(viewer);
    if (refusal != NULL) {
        app_toast(viewer->app, TOAST_INFO, "%s", refusal);
        return;
    }
    const LogHeader *header = replay_header(viewer->replay);
    viewer->take_over = (TakeOver){.open = true};
    for (int32_t role = 1; role < header->setup.seat_count; role++) {
        BotLevel level = BOT_NORMAL;
        bot_level_parse(header->players[role ^ viewer->seat].level, &level);
        viewer->take_over.others[role] = (int32_t)level;
    }
    viewer->playing = false;
}

static void start(Viewer *viewer) {
    App *app = viewer->app;
    LogPlayer players[MAX_SEATS];
    players[viewer->seat] = log_player(PLAYER_PERSON, app_player_name(app), NULL);
    for (int32_t role = 1; role < MAX_SEATS; role++) {
        const int32_t other = viewer->take_over.others[role];
        players[role ^ viewer->seat] = other == FRIEND
                                           ? log_player(PLAYER_PERSON, SECOND_NAME, NULL)
                                           : match_bot_player((BotLevel)other);
    }
    size_t size = 0;
    const uint8_t *bytes = replay_bytes(viewer->replay, &size);
    Error error;
    MatchLoader *loader = match_loader_take_over(bytes, size, viewer_position(viewer), players,
                                                 os_wall_seconds(), &error);
    if (loader == NULL) {
        app_toast(app, TOAST_BAD, "%s", error.message);
    } else {
        app_open(app, (Route){.to = ROUTE_TAKE_OVER, .loader = loader});
    }
}

// A machine has controls for two people, so one seat at most goes to a friend.
static void list_other(TakeOver *choice, Ui *ui, Box row, const char *label, int32_t role) {
    LogPlayer bots[BOT_LEVEL_COUNT];
    const char *names[BOT_LEVEL_COUNT + 1] = {[FRIEND] = "A friend, hotseat"};
    for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
        bots[level] = match_bot_player((BotLevel)level);
        names[level] = bots[level].name;
    }
    int32_t count = COUNT_OF(names);
    for (int32_t other = 1; other < MAX_SEATS; other++) {
        count -= other != role && choice->others[other] == FRIEND;
    }
    ui_choice(ui, row, label, &choice->others[role], names, count);
}

static void list_choices(Viewer *viewer, Ui *ui, Box row) {
    const LogHeader *header = replay_header(viewer->replay);
    const int32_t count = header->setup.seat_count;
    const int32_t step = ui_stepper(ui, row, "In place of", words_seat(header, viewer->seat).text);
    viewer->seat = (viewer->seat + count + step) % count;
    if (count == MAX_SEATS) {
        row.y += row.height;
        list_other(&viewer->take_over, ui, row, "With", 2);
    }
    for (int32_t role = 1; role < count; role += SIDE_COUNT) {
        row.y += row.height;
        list_other(&viewer->take_over, ui, row, role == 1 ? "Against" : "and", role);
    }
}

void take_over_dialog(Viewer *viewer, Ui *ui) {
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "Take over at %.8s",
             words_moment(viewer->replay, viewer_position(viewer)).text);
    const int32_t seat_rows = 2 * replay_header(viewer->replay)->setup.seat_count;
    const Box inside = ui_dialog(ui, title, DIALOG_COLUMNS, DIALOG_ROWS + seat_rows);
    const Box row = {inside.x, inside.y, inside.width, 2 * DOTS};
    list_choices(viewer, ui, row);
    ui_paragraph(ui, box_moved(row, 0, (seat_rows + 1) * DOTS), ALIGN_CENTRE, THEME_MUTED,
                 "This replay stays as it is, and the new match does not count in your record.");
    const Box button = {inside.x, inside.y + (seat_rows + 4) * DOTS, inside.width / 2, 2 * DOTS};
    ui_focus_first(ui);
    if (ui_button_as(ui, button, "Play from here", BUTTON_PRIMARY)) {
        viewer->take_over.open = false;
        start(viewer);
    }
    if (ui_button(ui, box_moved(button, button.width, 0), "Cancel") || ui_back(ui)) {
        viewer->take_over.open = false;
    }
}
