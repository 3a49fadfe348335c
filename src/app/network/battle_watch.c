// A watcher's part of the battle screen: who else watches, the other tables and the chat.
#include "app/match_words.h"
#include "app/tournament_board.h"
#include "base/utf8.h"
#include "battle_room.h"
#include "room_chat.h"
#include "table_scores.h"
#include "view/wings.h"

enum {
    BAR_ROW = CANVAS_ROWS - 4,
    BUTTON_ROW = CANVAS_ROWS - 2,
    OPEN_CHAT_ROWS = 5, // over the cards played, in a narrow window
    LISTED_TABLES = 5,
    TABLE_DOTS = 3 * DOTS / 2,
    BOARD_DOTS = 12 * DOTS, // at the most, in a wing
    BOARD_ENTRANTS = 8,
    EXIT_SHOWN_MS = 4000,
    HEADING_DOTS = 5 * DOTS / 4,
};

// As many names as fit, and then a count.
static Message word_watchers(const BattleLink *link, int32_t columns) {
    const RoomView *view = link->view;
    Message names = {{0}};
    int32_t unnamed = 0;
    for (int32_t i = 0; i < MAX_MEMBERS; i++) {
        const RoomMember *member = &view->members[i];
        if (i == view->member || member->role == MEMBER_NOBODY ||
            member->watching != link->facts.table) {
            continue;
        }
        const Message more =
            message_of("%s%s%s", names.text, names.text[0] != '\0' ? ", " : "", member->names[0]);
        if (utf8_length(more.text) + utf8_length("Also watching:  +00") <= columns) {
            names = more;
        } else {
            unnamed++;
        }
    }
    if (names.text[0] == '\0') {
        return unnamed > 0 ? message_of("%d more watching", (int)unnamed) : names;
    }
    return message_of("%s: %s%s", link->director != NULL ? "Watching" : "Also watching", names.text,
                      unnamed > 0 ? message_of(" +%d", (int)unnamed).text : "");
}

static Message word_occasion(const BattleLink *link) {
    const Message series = link_word_series(link);
    const char *occasion = link->report.occasion.text;
    return message_of("%s%s%s", occasion[0] != '\0' ? occasion : "Watching",
                      series.text[0] != '\0' ? " · " : "", series.text);
}

// It has a second row unless the chat or the scores need that.
static void draw_caption(const BattleLink *link, Canvas *canvas, bool has_two_rows) {
    Box row = box_moved(box_text(1, BAR_ROW, TEXT_COLUMNS - 2, 1), 0, 2 * LINE_DOTS);
    canvas_fill(canvas, (Box){0, BAR_ROW * DOTS, CANVAS_WIDTH, LINE_DOTS}, THEME_RAISED);
    const Message occasion = word_occasion(link);
    const bool is_short = utf8_length(occasion.text) <= TEXT_COLUMNS / 2;
    const int32_t used = DOTS + canvas_label_sized(canvas, row, ALIGN_LEFT,
                                                   has_two_rows || is_short ? DOTS : SMALL_TEXT,
                                                   THEME_GOLD, occasion.text);
    if (has_two_rows) {
        canvas_label(canvas, box_moved(row, 0, DOTS + LINE_DOTS), ALIGN_LEFT, THEME_MUTED,
                     word_watchers(link, row.width / TEXT_DOTS).text);
        return;
    }
    row.width -= used;
    canvas_label_sized(canvas, box_moved(row, used, 0), ALIGN_RIGHT, SMALL_TEXT, THEME_MUTED,
                       word_watchers(link, row.width * 2 / SMALL_TEXT).text);
}

static void draw_heading(Canvas *canvas, Box *box, const char *text) {
    Box row = box_take_top(box, HEADING_DOTS);
    row.height = DOTS;
    const int32_t used =
        TEXT_DOTS + canvas_label_sized(canvas, row, ALIGN_LEFT, DOTS, THEME_MUTED, text);
    canvas_fill(canvas, (Box){row.x + used, row.y + DOTS / 2, row.width - used, LINE_DOTS},
                THEME_RAISED);
}

// The one that is shown, or is on its way.
static int32_t chosen_table(const BattleLink *link) {
    return link->bound_for != NONE ? link->bound_for : link->facts.table;
}

// A long list keeps the chosen table in its middle.
static void list_tables(BattleLink *link, Ui *ui, Box *wing) {
    Canvas *canvas = ui_canvas(ui);
    int32_t tables[ROOM_MAX_TABLES];
    const int32_t count = tables_live(link->view, NONE, tables);
    if (table_next_live(link->view, link->facts.table, 1) == NONE) {
        return;
    }
    int32_t place = 0;
    while (place < count - 1 && tables[place] < chosen_table(link)) {
        place++;
    }
    const int32_t first =
        clamp_i32(place - LISTED_TABLES / 2, 0, max_i32(count - LISTED_TABLES, 0));
    draw_heading(canvas, wing,
                 message_of("%d %s", (int)count, count > 1 ? "tables" : "table").text);
    for (int32_t i = first; i < min_i32(first + LISTED_TABLES, count); i++) {
        const Box row = box_take_top(wing, TABLE_DOTS);
        const Spot spot = ui_spot(ui, row, SPOT_POINTER_ONLY);
        const bool is_chosen = tables[i] == chosen_table(link);
        canvas_fill(canvas, box_inset(row, 2 * LINE_DOTS),
                    spot.hovered ? THEME_RAISED : THEME_PANEL);
        if (is_chosen) {
            canvas_frame(canvas, box_inset(row, 2 * LINE_DOTS), LINE_DOTS, THEME_GOLD);
        } else if (spot.pressed) {
            link_turn_to(link, tables[i]);
        }
        table_draw_score(link->app, link->view, tables[i], canvas, row);
    }
    box_take_top(wing, DOTS / 2);
}

static void draw_wing_chat(const BattleLink *link, Canvas *canvas, Box box) {
    draw_heading(canvas, &box, "Chat");
    room_chat_draw(link->app, link->view, canvas, box);
}

// A button that takes no focus, since a key of its own presses it.
static bool list_shortcut(Ui *ui, Box box, const char *key, const char *label, bool enabled) {
    Canvas *canvas = ui_canvas(ui);
    const Spot spot = ui_spot(ui, box, SPOT_POINTER_ONLY);
    const Box face = {box.x + DOTS / 8, box.y + DOTS / 4, box.width - DOTS / 4,
                      box.height - DOTS / 2};
    const int32_t cap_width = key[0] != '\0' ? (utf8_length(key) + 1) * SMALL_TEXT / 2 : 0;
    const int32_t gap = cap_width > 0 && label[0] != '\0' ? DOTS / 3 : 0;
    const int32_t left = box_centre(box).x - (cap_width + gap + utf8_length(label) * TEXT_DOTS) / 2;
    const Box cap = {left, box_centre(box).y - 5 * DOTS / 12, cap_width, 5 * DOTS / 6};
    canvas_fill(canvas, face, spot.hovered && enabled ? THEME_RAISED : THEME_PANEL);
    canvas_frame(canvas, face, LINE_DOTS, enabled ? THEME_BORDER : THEME_RAISED);
    if (cap_width > 0) {
        canvas_fill(canvas, cap, enabled ? THEME_MUTED : THEME_RAISED);
        canvas_label_sized(canvas, cap, ALIGN_CENTRE, SMALL_TEXT, THEME_BACKGROUND, key);
    }
    canvas_label(canvas, (Box){left + cap_width + gap, box.y, box.width, box.height}, ALIGN_LEFT,
                 enabled ? THEME_TEXT : THEME_DISABLED, label);
    return spot.pressed;
}

static void list_turning(BattleLink *link, Ui *ui, bool pad) {
    const bool has_other = table_next_live(link->view, chosen_table(link), 1) != NONE;
    const bool back =
        list_shortcut(ui, box_text(13, BUTTON_ROW, 5, 2), pad ? "LB" : "←", "", has_other) ||
        ui_key(ui, KEY_LEFT) || ui_pad(ui, PAD_LEFT_SHOULDER) || ui_pad(ui, PAD_LEFT);
    const bool on = list_shortcut(ui, box_text(18, BUTTON_ROW, 18, 2), pad ? "RB" : "→",
                                  "Next table", has_other) ||
                    ui_key(ui, KEY_RIGHT) || ui_pad(ui, PAD_RIGHT_SHOULDER) ||
                    ui_pad(ui, PAD_RIGHT);
    if ((back || on) && has_other) {
        link_turn_to(link, table_next_live(link->view, chosen_table(link), on ? 1 : -1));
    } else if (back || on) {
        app_toast(link->app, TOAST_INFO, "No other match is being played.");
    }
}

static void list_buttons(BattleLink *link, Ui *ui) {
    const bool pad = ui_device(ui) == DEVICE_PAD;
    if (link->report.is_party) {
        if (list_shortcut(ui, box_text(0, BUTTON_ROW, 13, 2),
                          pad ? "B" : app_key_label(link->app, KEY_L), "Lobby", true) ||
            ui_key(ui, KEY_L) || ui_pad(ui, PAD_B)) {
            link_stay_away(link);
        }
        list_turning(link, ui, pad);
    }
    if (list_shortcut(ui, box_text(36, BUTTON_ROW, 15, 2), pad ? "A" : "Enter", "Chat", true) ||
        ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_PAD_ENTER) || ui_pad(ui, PAD_A)) {
        link->talking = link->report.typing = true;
    }
}

static void list_talking(BattleLink *link, Ui *ui, bool has_wing) {
    const Box log = box_text(0, BUTTON_ROW - OPEN_CHAT_ROWS, TEXT_COLUMNS, OPEN_CHAT_ROWS);
    if (!has_wing) {
        canvas_fill(ui_canvas(ui), log, THEME_BACKGROUND);
        room_chat_draw_panel(link->app, link->view, ui, log);
    }
    ui_focus_next(ui);
    const FieldResult field =
        room_chat_list_entry(link->app, ui, box_text(0, BUTTON_ROW, 42, 2), link->message);
    if (list_shortcut(ui, box_text(42, BUTTON_ROW, 14, 2),
                      ui_device(ui) == DEVICE_PAD ? "B" : "Esc", "Close", true) ||
        ui_back(ui) || (field.submitted && link->message[0] == '\0')) {
        link->talking = link->report.typing = false;
    }
}

static void draw_turning(const BattleLink *link, Canvas *canvas) {
    const RunnerStatus *status = runner_status(link->runner);
    const bool is_leaving = status->turned_away || chosen_table(link) != link->facts.table;
    if (link->bound_for != NONE && is_leaving && !status->has_result) {
        view_draw_banner(canvas, box_cells(0, 1, CANVAS_COLUMNS, BAR_ROW - 4), THEME_GOLD,
                         message_of("TABLE %d", (int)link->bound_for + 1).text,
                         table_players(link->view, link->bound_for).text);
    }
}

bool link_list_exit(BattleLink *link, Ui *ui, int32_t row) {
    const App *app = link->app;
    const Point pointer = app_pointer(app);
    if (pointer.x != link->pointer.x || pointer.y != link->pointer.y) {
        link->pointer = pointer;
        link->stirred_ms = app->now_ms;
    }
    return (app->now_ms < link->stirred_ms + EXIT_SHOWN_MS &&
            list_shortcut(ui, box_text(14, row, 28, 2), ui_device(ui) == DEVICE_PAD ? "B" : "Esc",
                          "Leave the big screen", true)) ||
           ui_back(ui);
}

// The match's own score, large enough for the back of the room.
static void draw_headline(const BattleLink *link, Canvas *canvas) {
    const Match *match = runner_match(link->runner);
    const Army *armies = match_state(match)->armies;
    const int32_t room = CANVAS_WIDTH / 2 - 3 * DOTS;
    const int32_t top = BUTTON_ROW * DOTS + DOTS / 2;
    canvas_title(
        canvas, (Point){CANVAS_WIDTH / 2, top}, ALIGN_CENTRE, DOTS, THEME_GOLD,
        message_of("%d-%d", (int)armies[SIDE_BLUE].crowns, (int)armies[SIDE_RED].crowns).text);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const PlayerLabel name = words_side(match_header(match), side);
        const Colour colour = side_colour(link->app, side, SIDE_BLUE);
        const Box box = {side == SIDE_BLUE ? DOTS / 2 : CANVAS_WIDTH - DOTS / 2 - room, top, room,
                         DOTS};
        const Align inwards = side == SIDE_BLUE ? ALIGN_RIGHT : ALIGN_LEFT;
        if (utf8_length(name.text) * DOTS <= room) {
            canvas_title(canvas, (Point){box.x + (side == SIDE_BLUE ? room : 0), top}, inwards,
                         DOTS, colour, name.text);
        } else {
            canvas_label(canvas, box, inwards, colour, name.text);
        }
    }
}

// The scores are under the field, where a narrow window has them too.
static void list_unattended(BattleLink *link, Ui *ui, Box wing, bool is_alone) {
    Canvas *canvas = ui_canvas(ui);
    const Tournament *tournament = &link->view->tournament;
    const Box first = {0, (BAR_ROW + 1) * DOTS + DOTS / 6, CANVAS_WIDTH / 2, 4 * DOTS / 3};
    if (is_alone) {
        draw_headline(link, canvas);
    } else {
        tables_draw_scores(link->app, link->view, link->facts.table, canvas, first, (Point){2, 2});
    }
    if (!box_is_empty(wing)) {
        const int32_t height = tournament_board_height(tournament);
        if (tournament->stage == TOURNAMENT_RUNNING &&
            tournament->entrant_count <= BOARD_ENTRANTS) {
            tournament_draw_board(canvas, box_take_top(&wing, min_i32(height, BOARD_DOTS)),
                                  link->view, app_view_options(link->app));
            box_take_top(&wing, DOTS / 2);
        }
        draw_wing_chat(link, canvas, wing);
    }
    // Over the cards played, which matter less than the scores.
    if (link_list_exit(link, ui, BAR_ROW - 2)) {
        link_stay_away(link);
    }
}

void link_list_watching(void *context, Ui *ui) {
    BattleLink *link = context;
    Canvas *canvas = ui_canvas(ui);
    Box wing = wings_spare_box(canvas);
    const bool has_wing = !box_is_empty(wing);
    const bool is_alone = table_next_live(link->view, link->facts.table, 1) == NONE;
    draw_caption(link, canvas, link->director != NULL ? is_alone : has_wing);
    draw_turning(link, canvas);
    if (link->director != NULL) {
        list_unattended(link, ui, wing, is_alone);
        return;
    }
    if (has_wing) {
        list_tables(link, ui, &wing);
        draw_wing_chat(link, canvas, wing);
    } else {
        room_chat_draw(link->app, link->view, canvas,
                       box_moved(box_text(1, BAR_ROW + 1, TEXT_COLUMNS - 2, 1), 0, 3 * LINE_DOTS));
    }
    if (link->talking) {
        list_talking(link, ui, has_wing);
    } else {
        list_buttons(link, ui);
    }
}

// A line that was begun during the match goes on here.
void link_list_chat(void *context, Ui *ui, Box box) {
    BattleLink *link = context;
    const Box log = box_take_top(&box, box.height - 2 * DOTS);
    room_chat_draw_panel(link->app, link->view, ui, log);
    if (link->talking) {
        ui_focus_next(ui);
    }
    room_chat_list_entry(link->app, ui, box, link->message);
    link->talking = false;
}
