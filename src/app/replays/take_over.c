// Taking a seat in a replay, and playing on from its present tick.
#include <stdio.h>

#include "os/clock.h"
#include "viewer.h"

enum {
    HOTSEAT = BOT_LEVEL_COUNT,
    DIALOG_COLUMNS = 44,
    DIALOG_ROWS = 10,
};

const char *take_over_refusal(const Viewer *viewer) {
    if (replay_hides_hands(viewer->replay)) {
        return STILL_SECRET;
    }
    if (viewer->app->online != NULL) {
        return "Leave the network game first";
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
    BotLevel level = BOT_NORMAL;
    bot_level_parse(replay_header(viewer->replay)->players[side_other(viewer->near)].level, &level);
    viewer->take_over = (TakeOver){true, (int32_t)viewer->near, (int32_t)level};
    viewer->playing = false;
}

static void start(Viewer *viewer) {
    App *app = viewer->app;
    const TakeOver *choice = &viewer->take_over;
    LogPlayer players[MAX_SEATS];
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        players[seat] =
            match_bot_player(choice->opponent == HOTSEAT ? BOT_NORMAL : (BotLevel)choice->opponent);
    }
    players[choice->side] = log_player(PLAYER_PERSON, app_player_name(app), NULL);
    if (choice->opponent == HOTSEAT) {
        players[side_other((Side)choice->side)] = log_player(PLAYER_PERSON, "Guest", NULL);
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

static void list_choices(Viewer *viewer, Ui *ui, Box row) {
    TakeOver *choice = &viewer->take_over;
    const LogHeader *header = replay_header(viewer->replay);
    const char *const seats[] = {header->players[SIDE_BLUE].name, header->players[SIDE_RED].name};
    if (ui_choice(ui, row, "In place of", &choice->side, seats, SIDE_COUNT)) {
        viewer->near = (Side)choice->side;
    }
    LogPlayer bots[BOT_LEVEL_COUNT];
    const char *opponents[BOT_LEVEL_COUNT + 1] = {[HOTSEAT] = "A friend, hotseat"};
    for (int32_t level = 0; level < BOT_LEVEL_COUNT; level++) {
        bots[level] = match_bot_player((BotLevel)level);
        opponents[level] = bots[level].name;
    }
    ui_choice(ui, box_moved(row, 0, row.height), "Against", &choice->opponent, opponents,
              COUNT_OF(opponents));
}

void take_over_dialog(Viewer *viewer, Ui *ui) {
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "Take over at %.8s",
             words_moment(viewer->replay, viewer_position(viewer)).text);
    const Box inside = ui_dialog(ui, title, DIALOG_COLUMNS, DIALOG_ROWS);
    const Box row = {inside.x, inside.y, inside.width, 2 * DOTS};
    list_choices(viewer, ui, row);
    ui_paragraph(ui, box_moved(row, 0, 5 * DOTS), ALIGN_CENTRE, THEME_MUTED,
                 "This replay stays as it is, and the new match does not count in your record.");
    const Box button = {inside.x, inside.y + 8 * DOTS, inside.width / 2, 2 * DOTS};
    ui_focus_first(ui);
    if (ui_button_as(ui, button, "Play from here", BUTTON_PRIMARY)) {
        viewer->take_over.open = false;
        start(viewer);
    }
    if (ui_button(ui, box_moved(button, button.width, 0), "Cancel") || ui_back(ui)) {
        viewer->take_over.open = false;
    }
}
