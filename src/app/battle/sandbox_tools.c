// The sandbox's toolbar, its card picker and its set-up.
#include <stdio.h>

#include "app/deck_choice.h"
#include "app/mode_choice.h"
#include "sandbox.h"
#include "sim/readout.h"
#include "view/names.h"

enum {
    TOOL_ROW = 31,
    TOOL_ROWS = 6,
    TOOL_LEFT = 14,
    TOOL_COLUMNS = 10,
    PICKER_COLUMNS = 4,
    PICKER_ROWS = 16,
    PAGE_CARDS = PICKER_COLUMNS * PICKER_ROWS,
    PICKER_CARD_COLUMNS = 13,
    PICKER_CARD_DOTS = 7 * DOTS / 4,
    SETUP_COLUMNS = 40,
};

static Box tool_box(int32_t column, int32_t row) {
    return box_text(TOOL_LEFT + column * TOOL_COLUMNS, TOOL_ROW + 2 * row, TOOL_COLUMNS, 2);
}

static void list_card(Sandbox *sandbox, Ui *ui) {
    const Box box = box_text(1, TOOL_ROW, 12, TOOL_ROWS);
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    const Rules *rules = match_rules(sandbox->match);
    const int32_t held = sandbox_card(sandbox);
    const int32_t played = sandbox_card_played(sandbox, sandbox->seat, held);
    const CardLook look = {.selected = sandbox->holding,
                           .hovered = spot.lit || spot.hovered,
                           .greyed = rules->cards[played].echoes,
                           .surcharge = played != held ? rules->cards[held].cost : 0,
                           .key = "▼ C"};
    card_draw_face(ui_canvas(ui), box_inset(box, 3 * LINE_DOTS), rules, sandbox->app->art, played,
                   look);
    if (played != held) {
        ui_label(ui, box_text(2, TOOL_ROW + 1, 10, 1), ALIGN_CENTRE, THEME_ELIXIR, "%s of",
                 rules->cards[held].name);
    }
    if (spot.pressed || ui_key(ui, KEY_C) || ui_pad(ui, PAD_Y)) {
        sandbox->dialog = DIALOG_CARDS;
    } else if (ui_key(ui, KEY_2) || ui_pad(ui, PAD_RIGHT_SHOULDER) || spot.wheel > 0) {
        sandbox_hold(sandbox, sandbox->chosen + 1);
    } else if (ui_key(ui, KEY_1) || ui_pad(ui, PAD_LEFT_SHOULDER) || spot.wheel < 0) {
        sandbox_hold(sandbox, sandbox->chosen - 1);
    }
}

static void clear_field(Sandbox *sandbox) {
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        match_submit(sandbox->match, &(Command){.kind = COMMAND_CLEAR, .seat = seat});
    }
    match_step(sandbox->match);
}

static void list_field_tools(Sandbox *sandbox, Ui *ui) {

    const Box side = tool_box(0, 0);
    if (ui_button(ui, side, seat_plain_name(sandbox->seat)) || ui_key(ui, KEY_X) ||
        ui_pad(ui, PAD_X)) {
        sandbox->seat = (sandbox->seat + 1) % sandbox->layout.seat_count;
    }
    canvas_fill(ui_canvas(ui), (Box){side.x + DOTS / 3, side.y + 3 * DOTS / 4, DOTS / 2, DOTS / 2},
                view_seat_colour(&sandbox->layout, app_view_options(sandbox->app), sandbox->seat));
    if (ui_button_as(ui, tool_box(1, 0), "Overlay",
                     sandbox->debug != 0 ? BUTTON_PRIMARY : BUTTON_PLAIN) ||
        ui_key(ui, KEY_O)) {
        sandbox->debug = sandbox->debug != 0 ? 0 : DEBUG_ALL;
    }
    if (ui_button(ui, tool_box(2, 0), "Clear")) {
        clear_field(sandbox);
    }
    if (ui_button(ui, tool_box(3, 0), "Set-up")) {
        sandbox->dialog = DIALOG_SETUP;
    }
}

static void list_clock_tools(Sandbox *sandbox, Ui *ui) {
    const bool paused = match_is_paused(sandbox->match);
    if (ui_button(ui, tool_box(0, 1), "Back 3 s") || ui_key(ui, KEY_R)) {
        sandbox_seek(sandbox, -3 * TICKS_PER_SECOND);
    }
    if (ui_button(ui, tool_box(1, 1), "Back 1") || ui_key(ui, KEY_COMMA)) {
        sandbox_seek(sandbox, -1);
    }
    if (ui_button_as(ui, tool_box(2, 1), paused ? "Run" : "Pause",
                     paused ? BUTTON_PRIMARY : BUTTON_PLAIN)) {
        match_pause(sandbox->match, !paused);
    }
    if (ui_button(ui, tool_box(3, 1), "Step") || ui_key(ui, KEY_PERIOD)) {
        sandbox_seek(sandbox, 1);
    }
}

// The tick, and beside it the ability of the seat's champion while one lives.
static void list_status(Sandbox *sandbox, Ui *ui) {
    const SimState *state = match_state(sandbox->match);
    const Unit *champion = seat_champion(state, sandbox->seat);
    const bool over = match_is_over(sandbox->match);
    Box status = tool_box(0, 2);
    if (champion == NULL || over) {
        status.width *= 2;
    } else {
        const Ticks left = seat_cooldown_left(state, sandbox->seat);
        char wait[16];
        (void)snprintf(wait, sizeof wait, "%d s", whole_seconds(left));
        const char *name = match_rules(sandbox->match)->cards[champion->card].ability_name;
        if (ui_button_as(ui, status, left > 0 ? wait : name,
                         left > 0 ? BUTTON_DISABLED : BUTTON_PRIMARY)) {
            sandbox_use_ability(sandbox);
        }
        status = tool_box(1, 2);
    }
    ui_label(ui, status, ALIGN_CENTRE, over ? THEME_WARNING : THEME_MUTED, "%s %d",
             over ? "ended on tick" : "tick", state->tick);
}

static void list_toolbar(Sandbox *sandbox, Ui *ui) {
    const SimState *state = match_state(sandbox->match);
    if (sandbox->holding) {
        ui_hide_ring(ui); // Enter places the card
    }
    list_card(sandbox, ui);
    list_field_tools(sandbox, ui);
    list_clock_tools(sandbox, ui);
    list_status(sandbox, ui);
    if (ui_button(ui, tool_box(2, 2), "Restart")) {
        sandbox_restart(sandbox, state->mode, state->arena);
    }
    if (ui_button(ui, tool_box(3, 2), "Leave") || (sandbox->dialog == DIALOG_NONE && ui_back(ui))) {
        app_pop(sandbox->app);
    }
    ui_hint(ui, "1 2", "LB RB", "card");
    ui_hint(ui, "X", "X", layout_has_teams(&sandbox->layout) ? "seat" : "side");
    ui_hint(ui, app_key_label(sandbox->app, sandbox->app->bindings.keys[0][ACTION_PAUSE]), "Start",
            "pause");
    ui_hint(ui, ", .", NULL, "step");
    ui_hint(ui, "Esc", "B", sandbox->holding ? "toolbar" : "leave");
}

static void list_pages(Sandbox *sandbox, Box box, int32_t pages, Ui *ui) {
    if (pages > 1 && ui_button(ui, (Box){box.x, box.y, box.width / 2, box.height}, "More cards")) {
        sandbox->card_page++;
    }
    const Box right = {box.x + box.width / 2, box.y, box.width / 2, box.height};
    if (ui_button(ui, pages > 1 ? right : box, "Close") || ui_back(ui)) {
        sandbox->dialog = DIALOG_NONE;
    }
}

static void list_picker(Sandbox *sandbox, Ui *ui) {
    const Rules *rules = match_rules(sandbox->match);
    const int32_t count = sandbox->card_count;
    const int32_t pages = max_i32((count + PAGE_CARDS - 1) / PAGE_CARDS, 1);
    const int32_t first = sandbox->card_page % pages * PAGE_CARDS;
    const int32_t lines = min_i32((count + PICKER_COLUMNS - 1) / PICKER_COLUMNS, PICKER_ROWS);
    const int32_t rows = (lines * PICKER_CARD_DOTS + DOTS - 1) / DOTS;
    const Box space =
        ui_dialog(ui, "Any card, free", PICKER_COLUMNS * PICKER_CARD_COLUMNS, rows + 2);
    for (int32_t i = 0; i < min_i32(count - first, PAGE_CARDS); i++) {
        const int32_t card = sandbox->cards[first + i];
        const Box box = {space.x + i % PICKER_COLUMNS * PICKER_CARD_COLUMNS * TEXT_DOTS,
                         space.y + i / PICKER_COLUMNS * PICKER_CARD_DOTS,
                         PICKER_CARD_COLUMNS * TEXT_DOTS, PICKER_CARD_DOTS};
        if (card == sandbox_card(sandbox)) {
            ui_focus_first(ui);
        }
        const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
        card_draw_face(ui_canvas(ui), box_inset(box, LINE_DOTS), rules, sandbox->app->art, card,
                       (CardLook){.selected = spot.lit});
        if (spot.pressed) {
            sandbox_hold(sandbox, first + i);
            sandbox->dialog = DIALOG_NONE;
        }
    }
    list_pages(sandbox, (Box){space.x, space.y + rows * DOTS, space.width, 2 * DOTS}, pages, ui);
}

static void list_mode_and_arena(Sandbox *sandbox, Box row, Ui *ui) {
    const Rules *rules = match_rules(sandbox->match);
    const SimState *state = match_state(sandbox->match);
    ModeChoice choice = {state->mode, state->arena};
    if (mode_choice_steppers(rules, ui, row, MODE_TIP_ABOUT, &choice)) {
        sandbox_restart(sandbox, choice.mode, choice.arena);
    }
}

static void list_bot(Sandbox *sandbox, int32_t seat, Box row, Ui *ui) {
    char label[TITLE_SIZE];
    (void)snprintf(label, sizeof label, "%s's bot", seat_plain_name(seat));
    // The row stays, so that nothing moves under the pointer when the mode changes.
    if (seat >= sandbox->layout.seat_count) {
        ui_label(ui, box_moved(row, TEXT_DOTS, 0), ALIGN_LEFT, THEME_DISABLED,
                 "%s: only with four seats", label);
        return;
    }
    BotLevel level = BOT_RANDOM;
    const bool seated = match_seat_has_bot(sandbox->match, seat) &&
                        bot_level_parse(match_header(sandbox->match)->players[seat].level, &level);
    const int32_t step = ui_stepper(ui, row, label, seated ? bot_level_name(level) : "none");
    // One past the last level stands for no bot.
    const int32_t next =
        ((seated ? (int32_t)level : BOT_LEVEL_COUNT) + step + BOT_LEVEL_COUNT + 1) %
        (BOT_LEVEL_COUNT + 1);
    Error error;
    if (step != 0 &&
        !(next == BOT_LEVEL_COUNT ? match_seat_person(sandbox->match, seat, "", &error)
                                  : match_seat_bot(sandbox->match, seat, (BotLevel)next, &error))) {
        app_toast(sandbox->app, TOAST_BAD, "%s", error.message);
    }
}

static void list_setup(Sandbox *sandbox, Ui *ui) {
    static const struct {
        const char *label;
        DebugLayer layer;
    } LAYERS[] = {{"Show footprints", DEBUG_FOOTPRINTS},
                  {"Show ranges", DEBUG_RANGES},
                  {"Show paths", DEBUG_PATHS},
                  {"Show targets", DEBUG_TARGETS}};
    // The tips take the toolbar's place.
    canvas_fill(ui_canvas(ui), box_text(0, TOOL_ROW, TEXT_COLUMNS, TOOL_ROWS), THEME_BACKGROUND);
    Box row = ui_dialog(ui, "Sandbox", SETUP_COLUMNS, 2 * (4 + MAX_SEATS + COUNT_OF(LAYERS)));
    row.height = 2 * DOTS;
    list_mode_and_arena(sandbox, row, ui);
    row.y += 2 * row.height;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++, row.y += row.height) {
        list_bot(sandbox, seat, row, ui);
    }
    ui_toggle(ui, row, "Free elixir for bots", &sandbox->free_for_bots);
    row.y += row.height;
    for (int32_t i = 0; i < COUNT_OF(LAYERS); i++, row.y += row.height) {
        bool shown = (sandbox->debug & LAYERS[i].layer) != 0;
        if (ui_toggle(ui, row, LAYERS[i].label, &shown)) {
            sandbox->debug ^= LAYERS[i].layer;
        }
    }
    if (ui_button_as(ui, row, "Done", BUTTON_PRIMARY) || ui_back(ui)) {
        sandbox->dialog = DIALOG_NONE;
    }
}

void sandbox_widgets(Sandbox *sandbox, Ui *ui) {
    const SandboxDialog dialog = sandbox->dialog;
    list_toolbar(sandbox, ui);
    if (dialog == DIALOG_CARDS) {
        list_picker(sandbox, ui);
    } else if (dialog == DIALOG_SETUP) {
        list_setup(sandbox, ui);
    }
}
