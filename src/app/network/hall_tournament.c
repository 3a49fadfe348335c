// The lobby's last tab: the choice of a format, then the bracket or standings, then the champion.
#include "app/tournament_board.h"
#include "lobby.h"

enum {
    FORMAT_COUNT = FORMAT_KNOCKOUT + 1,
    RULES_ROW = LOBBY_TOP_ROW + 2,
    SERIES_ROW = RULES_ROW + 3,
    MATCH_ROW = SERIES_ROW + 6,
    ENTRANTS_ROW = MATCH_ROW + 4,
    START_ROW = ENTRANTS_ROW + 3,
    PICTURE_ROWS = 35,
};

static const char *rules_of(Format format) {
    static const char *const rules[FORMAT_COUNT] = {
        [FORMAT_FREE_PLAY] = "Sit at any table, queue, or challenge someone. If anyone is in the "
                             "queue, the loser makes way.",
        [FORMAT_WINNER_STAYS] = "The winner keeps the table, and the loser joins the line. Most "
                                "points after about two turns each.",
        [FORMAT_ROUND_ROBIN] = "Everyone plays everyone once. A win is 2 points and a draw is 1, "
                               "and the most points win.",
        [FORMAT_KNOCKOUT] = "Lose and you are out. A draw is played again. Places left over in the "
                            "bracket are byes.",
    };
    return rules[format];
}

static Message word_series(int32_t best_of) {
    return best_of > 1 ? message_of("Best of %d", (int)best_of) : message_of("One match");
}

static void list_choices(const Lobby *lobby, Ui *ui) {
    RoomFormat play = lobby->view->state.settings.play;
    const Box row = lobby_rows(SERIES_ROW, SERIES_ROW + 2);
    const int32_t format_step =
        ui_stepper(ui, lobby_rows(LOBBY_TOP_ROW, RULES_ROW), "Format", format_name(play.format));
    const int32_t series_step = ui_stepper(ui, row, "Series", word_series(play.best_of).text);
    ui_tip(ui, "How many matches two opponents play. It holds for free play too.");
    const bool toggled = ui_toggle(ui, box_moved(row, 0, 2 * DOTS), "Card bans", &play.bans);
    ui_tip(ui, "Each player may ban a card at their table, where the mode has their own decks.");
    lobby_list_open_hands(lobby, ui, box_moved(row, 0, 4 * DOTS));
    if (format_step != 0 || series_step != 0 || toggled) {
        play.format = (Format)(((int32_t)play.format + FORMAT_COUNT + format_step) % FORMAT_COUNT);
        play.best_of = (play.best_of + MAX_BEST_OF + 1 + 2 * series_step) % (MAX_BEST_OF + 1);
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_FORMAT, .play = play});
    }
}

static void draw_choices(const RoomSettings *settings, Ui *ui) {
    const Box line = lobby_rows(SERIES_ROW + 1, SERIES_ROW + 2);
    canvas_title(ui_canvas(ui), (Point){CANVAS_WIDTH / 2, LOBBY_TOP_ROW * DOTS + 2 * DOTS / 3},
                 ALIGN_CENTRE, DOTS, THEME_GOLD, format_name(settings->play.format));
    ui_panel(ui, box_inset(lobby_rows(SERIES_ROW, MATCH_ROW), 2 * LINE_DOTS));
    ui_label(ui, line, ALIGN_CENTRE, THEME_TEXT, "%s", word_series(settings->play.best_of).text);
    ui_label(ui, box_moved(line, 0, 3 * DOTS / 2), ALIGN_CENTRE, THEME_TEXT, "%s",
             settings->play.bans ? "Each player may ban a card" : "No card bans");
    ui_label(ui, box_moved(line, 0, 3 * DOTS), ALIGN_CENTRE, THEME_TEXT, "%s",
             settings->open_hands ? "Watchers see the hands" : "Hands are hidden from watchers");
}

static void draw_entrants(const RoomView *view, Ui *ui) {
    const RoomSettings *settings = &view->state.settings;
    const char *text =
        "Every player and bot is entered. Under Players, anyone can choose to only look on.";
    if (settings->play.format == FORMAT_FREE_PLAY) {
        text = view->is_owner ? "Choose another format for a tournament."
                              : "The host can start a tournament.";
    } else if (settings->seat_count > SIDE_COUNT) {
        text = "Two who sit on one side of a table when it starts stay a team. The rest are paired "
               "by lot.";
    }
    ui_paragraph(ui, box_moved(lobby_rows(ENTRANTS_ROW, START_ROW - 1), 0, DOTS / 2), ALIGN_CENTRE,
                 THEME_MUTED, text);
}

// Between the last tournament and the next. The button goes, and the focus must not fall to Leave.
static void turn_page(Lobby *lobby, Ui *ui) {
    lobby->planning = !lobby->planning;
    ui_focus(ui, lobby_rows(LOBBY_TABS_ROW, LOBBY_TOP_ROW));
    app_ignore_second_click(lobby->app);
}

static int32_t list_plan(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    const Format format = view->state.settings.play.format;
    const Box foot = lobby_rows(START_ROW, START_ROW + 2);
    const bool has_past = view->tournament.stage == TOURNAMENT_OVER;
    if (view->is_owner) {
        list_choices(lobby, ui);
    } else {
        draw_choices(&view->state.settings, ui);
    }
    ui_paragraph(ui, box_moved(lobby_rows(RULES_ROW, SERIES_ROW - 1), 0, DOTS / 2), ALIGN_CENTRE,
                 THEME_GOLD, rules_of(format));
    lobby_list_match(lobby, ui, lobby_rows(MATCH_ROW, ENTRANTS_ROW));
    draw_entrants(view, ui);
    if (has_past && ui_button(ui, lobby_share(foot, 0, 2), "The last tournament")) {
        turn_page(lobby, ui);
    }
    if (view->is_owner &&
        ui_button_as(ui, has_past ? lobby_share(foot, 1, 2) : foot, "Start the tournament",
                     format == FORMAT_FREE_PLAY ? BUTTON_DISABLED : BUTTON_PRIMARY)) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_START});
        ui_focus(ui, lobby_rows(LOBBY_TABS_ROW, LOBBY_TOP_ROW));
    }
    return foot.y + foot.height;
}

static void list_board_actions(Lobby *lobby, Ui *ui, Box row) {
    const RoomView *view = lobby->view;
    const bool runs = view->tournament.stage == TOURNAMENT_RUNNING;
    lobby_list_big_screen(lobby, ui, lobby_share(row, 0, 3));
    if (runs) {
        const Format format = view->tournament.format;
        if (ui_button(ui, lobby_share(row, 1, 3), "The rules")) {
            app_alert(lobby->app, format_name(format), rules_of(format));
        }
    } else if (tournament_champion(&view->tournament) != NONE &&
               ui_button(ui, lobby_share(row, 1, 3), "The champion")) {
        hall_show_champion(lobby);
    }
    if (runs && view->is_owner) {
        if (ui_button_as(ui, lobby_share(row, 2, 3), "Stop it", BUTTON_DANGER)) {
            lobby->dialog = LOBBY_STOPPING;
        }
    } else if (!runs && ui_button(ui, lobby_share(row, 2, 3), "New tournament")) {
        turn_page(lobby, ui);
    }
}

int32_t hall_list_tournament(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    const Tournament *tournament = &view->tournament;
    if (tournament->stage < TOURNAMENT_RUNNING || lobby->planning) {
        return list_plan(lobby, ui);
    }
    // Only the largest tournaments take the chat's place.
    const int32_t end_row =
        tournament->entrant_count > MAX_ENTRANTS / 2 ? LOBBY_CHAT_ROW : LOBBY_CHAT_ROW - 4;
    Box board = box_inset(lobby_rows(LOBBY_TOP_ROW, end_row), DOTS / 8);
    board.height = min_i32(board.height, tournament_board_height(tournament));
    tournament_draw_board(ui_canvas(ui), board, view, app_view_options(lobby->app));
    const int32_t row = (board.y + board.height + DOTS - 1) / DOTS;
    list_board_actions(lobby, ui, lobby_rows(row, row + 2));
    return (row + 2) * DOTS;
}

void hall_show_champion(Lobby *lobby) {
    App *app = lobby->app;
    lobby->dialog = LOBBY_CHAMPION;
    lobby->tab = TAB_TOURNAMENT;
    lobby->champion_ms = app->now_ms;
    mixer_play_cue(app->mixer, CUE_VICTORY);
    app_ignore_second_click(app);
}

void hall_list_champion(Lobby *lobby, Ui *ui) {
    App *app = lobby->app;
    const Tournament *tournament = &lobby->view->tournament;
    Box picture = canvas_bounds(ui_canvas(ui));
    picture.height = PICTURE_ROWS * DOTS;
    tournament_draw_champion(ui_canvas(ui), picture, tournament, app->now_ms - lobby->champion_ms,
                             app_view_options(app));
    if (ui_button(ui, box_text(17, PICTURE_ROWS, 22, 2), "Back to the room") || ui_back(ui) ||
        tournament->stage != TOURNAMENT_OVER) {
        lobby->dialog = LOBBY_NO_DIALOG;
        app_ignore_second_click(app);
    }
}
