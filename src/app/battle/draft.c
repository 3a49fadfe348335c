// The draft's picking screen. A pick is a command like any other, so bots, the log and the network
// need nothing of their own for it.
#include "app/card_text.h"
#include "screen.h"
#include "sim/readout.h"
#include "view/card_face.h"

enum {
    CHOICES = 2,
    PANEL_COLUMNS = 26,
    TOP_ROW = 3,
    SOLO_PANEL_ROWS = 21,
    SHARED_PANEL_ROWS = 12,
    SHARED_ROWS = 17, // of each player's part in hotseat
    ABOUT_ROWS = 6,
    GIVEN_TICKS = 4 * TICKS_PER_SECOND, // over a network, where no countdown follows the draft
};

static int32_t round_count(const Battle *battle) {
    return match_mode(battle->match)->deck_size / CHOICES;
}

// The seat as it will be once its picks have crossed the network.
static Seat seat_ahead(const Battle *battle, Side side) {
    Seat seat = match_state(battle->match)->seats[side];
    CommandList pending;
    match_pending(battle->match, (int32_t)side, &pending);
    for (int32_t i = 0; i < pending.count; i++) {
        const Command *command = &pending.items[i];
        if (command->kind == COMMAND_PICK && command->pick.round == seat.picks) {
            int32_t *pair = &seat.deck[(ptrdiff_t)CHOICES * seat.picks++];
            const int32_t left = pair[1 - command->pick.choice];
            pair[0] = pair[command->pick.choice];
            pair[1] = left;
        }
    }
    return seat;
}

static int32_t top_row(const Battle *battle, Side side) {
    return TOP_ROW +
           (controls_are_shared(&battle->controls) && side == SIDE_BLUE ? SHARED_ROWS : 0);
}

static Box choice_box(const Battle *battle, Side side, int32_t choice) {
    const bool shared = controls_are_shared(&battle->controls);
    return box_text(1 + choice * (PANEL_COLUMNS + 2), top_row(battle, side) + (shared ? 1 : 2),
                    PANEL_COLUMNS, shared ? SHARED_PANEL_ROWS : SOLO_PANEL_ROWS);
}

static Box menu_box(void) {
    return box_text(1, 0, 8, 2);
}

static void pick(Battle *battle, Side side, int32_t choice) {
    const Command command = {.kind = COMMAND_PICK,
                             .seat = (int32_t)side,
                             .pick = {seat_ahead(battle, side).picks, choice}};
    if (match_submit(battle->match, &command) == REFUSAL_NONE) {
        mixer_play_cue(battle->app->mixer, CUE_CONFIRM);
    }
}

static void point(Battle *battle, const InputEvent *event) {
    const bool pressed = input_is_click(event);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t choice = 0; choice < CHOICES && battle->controls.hands[side].active;
             choice++) {
            if (box_contains(choice_box(battle, side, choice), event->at)) {
                battle->draft_focus[side] = choice;
                if (pressed) {
                    app_ignore_second_click(battle->app);
                    pick(battle, side, choice);
                }
            }
        }
    }
    if (pressed && box_contains(menu_box(), event->at)) {
        menu_open(battle);
    }
}

void draft_event(Battle *battle, const InputEvent *event) {
    if (event->kind == INPUT_POINTER_MOVE || event->kind == INPUT_POINTER_DOWN) {
        point(battle, event);
        return;
    }
    const BoundAction bound = bindings_action(&battle->app->bindings, event);
    const Hand *hand = controls_hand_for(&battle->controls, event, bound.key_set);
    if (hand == NULL || !input_is_press(event)) {
        return;
    }
    int32_t *focus = &battle->draft_focus[hand->side];
    const bool right = bound.action == ACTION_RIGHT || bound.action == ACTION_NEXT_CARD;
    if (bound.action == ACTION_CARD_1 || bound.action == ACTION_CARD_2) {
        pick(battle, hand->side, (int32_t)bound.action - ACTION_CARD_1);
    } else if (bound.action == ACTION_PLACE && *focus != NONE) {
        pick(battle, hand->side, *focus);
    } else if (right || bound.action == ACTION_LEFT || bound.action == ACTION_PREVIOUS_CARD ||
               bound.action == ACTION_PLACE) {
        *focus = right ? 1 : 0;
        mixer_play_cue(battle->app->mixer, CUE_MOVE);
    }
}

static void draw_choice(const Battle *battle, Side side, int32_t choice, int32_t card, Ui *ui) {
    const Rules *rules = match_rules(battle->match);
    Canvas *canvas = ui_canvas(ui);
    const Box box = choice_box(battle, side, choice);
    const bool focused = battle->draft_focus[side] == choice;
    const bool shared = controls_are_shared(&battle->controls);
    canvas_fill(canvas, box, focused ? THEME_RAISED : THEME_PANEL);
    canvas_frame(canvas, box, focused ? 2 * LINE_DOTS : LINE_DOTS,
                 focused ? THEME_GOLD : THEME_BORDER);
    const Box face = {box.x + 2 * DOTS, box.y + DOTS / 2, box.width - 4 * DOTS,
                      (shared ? 3 : 5) * DOTS};
    const Action key = (Action)(ACTION_CARD_1 + choice);
    card_draw_face(canvas, face, rules, battle->app->art, card,
                   (CardLook){.key = controls_key_label(&battle->controls, side, key)});
    const int32_t gap = shared ? DOTS / 6 : DOTS / 2;
    Box text = {box.x + TEXT_DOTS, face.y + face.height + gap, box.width - 2 * TEXT_DOTS,
                ABOUT_ROWS * DOTS};
    const int32_t rows = ui_paragraph(ui, text, ALIGN_CENTRE, THEME_TEXT, rules->cards[card].about);
    text.y += min_i32(rows, ABOUT_ROWS) * DOTS + gap;
    text.height = box.y + box.height - text.y - 2 * LINE_DOTS;
    card_text_draw_figures(canvas, text, rules, card);
}

// One card of each of the first `rounds` pairs, in a row.
static void draw_taken(const Battle *battle, const int32_t *pairs, int32_t rounds, Box row,
                       Canvas *canvas) {
    const int32_t width = row.width / round_count(battle);
    for (int32_t round = 0; round < round_count(battle); round++) {
        const Box box =
            box_inset((Box){row.x + round * width, row.y, width, row.height}, LINE_DOTS);
        if (round < rounds) {
            card_draw_face(canvas, box, match_rules(battle->match), battle->app->art,
                           pairs[(ptrdiff_t)CHOICES * round], (CardLook){0});
        } else {
            canvas_frame(canvas, box, LINE_DOTS, THEME_RAISED);
        }
    }
}

// A given card shows once the player has made that round's pick, so that waiting gains nothing for
// it. In hotseat what one gave is what the other got.
static void draw_history(const Battle *battle, Side side, const Seat *seat, Ui *ui) {
    const Seat *other = &match_state(battle->match)->seats[side_other(side)];
    const struct {
        const char *caption;
        const int32_t *pairs;
        int32_t rounds;
    } rows[] = {{"Kept", &seat->deck[0], seat->picks},
                {"Got", &other->deck[1], min_i32(seat->picks, other->picks)},
                {"Gave", &seat->deck[1], seat->picks}};
    const Box panel = choice_box(battle, side, 0);
    const bool shared = controls_are_shared(&battle->controls);
    const int32_t height = shared ? 2 * DOTS : 3 * DOTS;
    for (int32_t i = 0; i < COUNT_OF(rows) - shared; i++) {
        const int32_t y = panel.y + panel.height + (shared ? LINE_DOTS : DOTS / 2) + i * height;
        ui_label(ui, (Box){panel.x, y, 5 * TEXT_DOTS, height}, ALIGN_LEFT, THEME_MUTED, "%s",
                 rows[i].caption);
        draw_taken(battle, rows[i].pairs, rows[i].rounds,
                   (Box){panel.x + 6 * TEXT_DOTS, y, 48 * TEXT_DOTS, height}, ui_canvas(ui));
    }
}

void draft_draw_given(const Battle *battle, Ui *ui) {
    const SimState *state = match_state(battle->match);
    if (!match_header(battle->match)->setup.drafting || battle->drafting ||
        state->clock >= (battle->networked ? GIVEN_TICKS : TICKS_PER_SECOND)) {
        return;
    }
    const Box field = battle->controls.layout.field;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (!battle->controls.hands[side].active) {
            continue;
        }
        // A lone player's half stays clear for the first card.
        const bool below = controls_are_shared(&battle->controls) && side == battle->display.near;
        const Point centre = {box_centre(field).x, field.y + field.height * (below ? 3 : 1) / 4};
        const Box panel = box_around(centre, 24 * DOTS, 6 * DOTS);
        const Box inside = box_inset(panel, DOTS / 2);
        ui_panel(ui, panel);
        ui_label(ui, (Box){inside.x, inside.y - DOTS / 4, inside.width, DOTS}, ALIGN_CENTRE,
                 THEME_GOLD, "You were given");
        draw_taken(battle, &state->seats[side].deck[1], round_count(battle),
                   (Box){inside.x, inside.y + DOTS, inside.width, 4 * DOTS}, ui_canvas(ui));
    }
}

static void draw_player(const Battle *battle, Side side, Ui *ui) {
    const Seat seat = seat_ahead(battle, side);
    const Colour colour =
        theme_team(side == battle->display.near, app_view_options(battle->app).colour_blind).light;
    const Box heading = box_text(1, top_row(battle, side), TEXT_COLUMNS - 2, 1);
    if (seat.picks < round_count(battle)) {
        ui_label(ui, heading, ALIGN_CENTRE, colour,
                 "Pair %d of %d: keep one; your opponent gets the other.", seat.picks + 1,
                 round_count(battle));
        for (int32_t choice = 0; choice < CHOICES; choice++) {
            draw_choice(battle, side, choice, seat.deck[CHOICES * seat.picks + choice], ui);
        }
    } else {
        Box middle = choice_box(battle, side, 0);
        middle.width = heading.width;
        ui_label(ui, middle, ALIGN_CENTRE, colour, "Waiting for %s",
                 battle_name(battle, side_other(side)));
    }
    draw_history(battle, side, &seat, ui);
}

void draft_widgets(const Battle *battle, Ui *ui) {
    const SimState *state = match_state(battle->match);
    const Ticks left = max_i32(match_mode(battle->match)->draft_time - state->tick, 0);
    const int32_t seconds = whole_seconds(left);
    const Colour urgency = seconds <= 10 ? THEME_BAD : THEME_ELIXIR;
    Canvas *canvas = ui_canvas(ui);
    canvas_fill(canvas, box_cells(0, 0, CANVAS_COLUMNS, 2), THEME_PANEL);
    canvas_label(canvas, menu_box(), ALIGN_LEFT, THEME_MUTED, "≡ Menu");
    canvas_title(canvas, (Point){CANVAS_WIDTH / 2, DOTS / 2}, ALIGN_CENTRE, DOTS, THEME_GOLD,
                 "DRAFT");
    ui_label(ui, box_text(TEXT_COLUMNS - 11, 0, 10, 2), ALIGN_RIGHT, urgency, "%d s", seconds);
    canvas_fill(
        canvas,
        (Box){0, 2 * DOTS,
              scale_i32(CANVAS_WIDTH, left, max_i32(match_mode(battle->match)->draft_time, 1)),
              3 * LINE_DOTS},
        urgency);
    const bool watching = !battle->controls.hands[battle->display.near].active;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (battle->controls.hands[side].active) {
            draw_player(battle, side, ui);
        } else {
            const int32_t row = watching ? 17 + 2 * (int32_t)side : CANVAS_ROWS - 2;
            ui_label(ui, box_text(0, row, TEXT_COLUMNS, 1), ALIGN_CENTRE, THEME_MUTED,
                     "%s has picked %d of %d", battle_name(battle, side), state->seats[side].picks,
                     round_count(battle));
        }
    }
}
