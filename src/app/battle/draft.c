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
    WATCHED_PANEL_ROWS = 10,
    WATCHED_ROWS = 16, // likewise, over a watcher's controls
    ABOUT_ROWS = 6,
    GIVEN_TICKS = 4 * TICKS_PER_SECOND, // over a network, where no countdown follows the draft
};

static int32_t round_count(const Battle *battle) {
    return match_mode(battle->match)->deck_size / CHOICES;
}

// The opponent who gets the cards that this seat passes over.
static int32_t rival_of(int32_t seat) {
    return seat - (int32_t)seat_side(seat) + (int32_t)side_other(seat_side(seat));
}

// The screen has room for two. The clock picks for any others.
static bool picks_here(const Battle *battle, int32_t seat) {
    const int32_t player = controls_player(&battle->controls, seat);
    return player != NONE && player < KEY_SETS;
}

// The seat as it will be once its picks have crossed the network.
static Seat seat_ahead(const Battle *battle, int32_t seat) {
    Seat ahead = match_state(battle->match)->seats[seat];
    CommandList pending;
    match_pending(battle->match, seat, &pending);
    for (int32_t i = 0; i < pending.count; i++) {
        const Command *command = &pending.items[i];
        if (command->kind == COMMAND_PICK && command->pick.round == ahead.picks) {
            int32_t *pair = &ahead.deck[(ptrdiff_t)CHOICES * ahead.picks++];
            const int32_t left = pair[1 - command->pick.choice];
            pair[0] = pair[command->pick.choice];
            pair[1] = left;
        }
    }
    return ahead;
}

// Two players' picks are shown, one above the other.
static bool is_split(const Battle *battle) {
    return controls_are_shared(&battle->controls) || battle_is_watched(battle);
}

static int32_t top_row(const Battle *battle, int32_t seat) {
    const int32_t rows = battle_is_watched(battle) ? WATCHED_ROWS : SHARED_ROWS;
    return TOP_ROW - battle_is_watched(battle) +
           (is_split(battle) && seat == controls_first_seat(&battle->controls) ? rows : 0);
}

static Box choice_box(const Battle *battle, int32_t seat, int32_t choice) {
    const bool watched = battle_is_watched(battle);
    const int32_t split_rows = watched ? WATCHED_PANEL_ROWS : SHARED_PANEL_ROWS;
    const Box box = box_text(1 + choice * (PANEL_COLUMNS + 2),
                             top_row(battle, seat) + (is_split(battle) ? 1 : 2), PANEL_COLUMNS,
                             is_split(battle) ? split_rows : SOLO_PANEL_ROWS);
    return box_moved(box, 0, watched ? DOTS / 2 : 0);
}

static Box menu_box(void) {
    return box_text(1, 0, 8, 2);
}

static void pick(Battle *battle, int32_t seat, int32_t choice) {
    const Command command = {
        .kind = COMMAND_PICK, .seat = seat, .pick = {seat_ahead(battle, seat).picks, choice}};
    if (match_submit(battle->match, &command) == REFUSAL_NONE) {
        mixer_play_cue(battle->app->mixer, CUE_CONFIRM);
    }
}

static void point(Battle *battle, const InputEvent *event) {
    const bool pressed = input_is_click(event);
    for (int32_t seat = 0; seat < battle->controls.layout.seat_count; seat++) {
        for (int32_t choice = 0; choice < CHOICES && picks_here(battle, seat); choice++) {
            if (box_contains(choice_box(battle, seat, choice), event->at)) {
                battle->draft_focus[seat] = choice;
                if (pressed) {
                    app_ignore_second_click(battle->app);
                    pick(battle, seat, choice);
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
    if (hand == NULL || !picks_here(battle, hand->seat) || !input_is_press(event)) {
        return;
    }
    int32_t *focus = &battle->draft_focus[hand->seat];
    const bool right = bound.action == ACTION_RIGHT || bound.action == ACTION_NEXT_CARD;
    if (bound.action == ACTION_CARD_1 || bound.action == ACTION_CARD_2) {
        pick(battle, hand->seat, (int32_t)bound.action - ACTION_CARD_1);
    } else if (bound.action == ACTION_PLACE && *focus != NONE) {
        pick(battle, hand->seat, *focus);
    } else if (right || bound.action == ACTION_LEFT || bound.action == ACTION_PREVIOUS_CARD ||
               bound.action == ACTION_PLACE) {
        *focus = right ? 1 : 0;
        mixer_play_cue(battle->app->mixer, CUE_MOVE);
    }
}

static void draw_choice(const Battle *battle, int32_t seat, int32_t choice, int32_t card, Ui *ui) {
    const Rules *rules = match_rules(battle->match);
    Canvas *canvas = ui_canvas(ui);
    const Box box = choice_box(battle, seat, choice);
    const bool focused = battle->draft_focus[seat] == choice;
    const bool shared = is_split(battle);
    canvas_fill(canvas, box, focused ? THEME_RAISED : THEME_PANEL);
    canvas_frame(canvas, box, focused ? 2 * LINE_DOTS : LINE_DOTS,
                 focused ? THEME_GOLD : THEME_BORDER);
    const Box face = {box.x + 2 * DOTS, box.y + DOTS / 2, box.width - 4 * DOTS,
                      (shared ? 3 : 5) * DOTS};
    const Action key = (Action)(ACTION_CARD_1 + choice);
    card_draw_face(canvas, face, rules, battle->app->art, card,
                   (CardLook){.key = controls_key_label(&battle->controls, seat, key)});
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
static void draw_history(const Battle *battle, int32_t seat, const Seat *ahead, Ui *ui) {
    const Seat *other = &match_state(battle->match)->seats[rival_of(seat)];
    const struct {
        const char *caption;
        const int32_t *pairs;
        int32_t rounds;
    } rows[] = {{"Kept", &ahead->deck[0], ahead->picks},
                {"Got", &other->deck[1], min_i32(ahead->picks, other->picks)},
                {"Gave", &ahead->deck[1], ahead->picks}};
    const Box panel = choice_box(battle, seat, 0);
    const bool shared = is_split(battle);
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
        state->clock >= (battle->status->can_pause ? TICKS_PER_SECOND : GIVEN_TICKS)) {
        return;
    }
    const Box field = battle->controls.layout.field;
    for (int32_t seat = 0; seat < battle->controls.layout.seat_count; seat++) {
        if (!picks_here(battle, seat)) {
            continue;
        }
        // A lone player's half stays clear for the first card.
        const bool below = controls_are_shared(&battle->controls) &&
                           seat == controls_first_seat(&battle->controls);
        const Point centre = {box_centre(field).x, field.y + field.height * (below ? 3 : 1) / 4};
        const Box panel = box_around(centre, 24 * DOTS, 6 * DOTS);
        const Box inside = box_inset(panel, DOTS / 2);
        ui_panel(ui, panel);
        ui_label(ui, (Box){inside.x, inside.y - DOTS / 4, inside.width, DOTS}, ALIGN_CENTRE,
                 THEME_GOLD, "You were given");
        draw_taken(battle, &state->seats[seat].deck[1], round_count(battle),
                   (Box){inside.x, inside.y + DOTS, inside.width, 4 * DOTS}, ui_canvas(ui));
    }
}

static Message word_heading(const Battle *battle, int32_t seat, int32_t picks) {
    if (battle_is_watched(battle)) {
        return message_of("%s keeps one of pair %d of %d", battle_seat_name(battle, seat).text,
                          (int)picks + 1, (int)round_count(battle));
    }
    return message_of("Pair %d of %d: keep one; your opponent gets the other.", (int)picks + 1,
                      (int)round_count(battle));
}

static Message word_wait(const Battle *battle, int32_t seat) {
    if (battle_is_watched(battle)) {
        return message_of("%s has picked all %d", battle_seat_name(battle, seat).text,
                          (int)round_count(battle));
    }
    return message_of("Waiting for %s", layout_has_teams(&battle->controls.layout)
                                            ? "the others"
                                            : battle_seat_name(battle, rival_of(seat)).text);
}

static void draw_player(const Battle *battle, int32_t seat, Ui *ui) {
    const Seat ahead = seat_ahead(battle, seat);
    const Colour colour =
        view_seat_colour(&battle->controls.layout, app_view_options(battle->app), seat);
    const Box heading = box_moved(box_text(1, top_row(battle, seat), TEXT_COLUMNS - 2, 1), 0,
                                  battle_is_watched(battle) ? DOTS / 3 : 0);
    if (ahead.picks < round_count(battle)) {
        ui_label(ui, heading, ALIGN_CENTRE, colour, "%s",
                 word_heading(battle, seat, ahead.picks).text);
        for (int32_t choice = 0; choice < CHOICES; choice++) {
            draw_choice(battle, seat, choice, ahead.deck[CHOICES * ahead.picks + choice], ui);
        }
    } else {
        Box middle = choice_box(battle, seat, 0);
        middle.width = heading.width;
        ui_label(ui, middle, ALIGN_CENTRE, colour, "%s", word_wait(battle, seat).text);
    }
    draw_history(battle, seat, &ahead, ui);
}

void draft_widgets(const Battle *battle, Ui *ui) {
    const SimState *state = match_state(battle->match);
    const Ticks left = max_i32(match_mode(battle->match)->draft_time - state->tick, 0);
    const int32_t seconds = whole_seconds(left);
    const Colour urgency = seconds <= 10 ? THEME_BAD : THEME_ELIXIR;
    Canvas *canvas = ui_canvas(ui);
    canvas_fill(canvas, box_cells(0, 0, CANVAS_COLUMNS, 2), THEME_PANEL);
    if (!battle_room_report(battle)->unattended) {
        canvas_label(canvas, menu_box(), ALIGN_LEFT, THEME_MUTED, "≡ Menu");
    }
    canvas_title(canvas, (Point){CANVAS_WIDTH / 2, DOTS / 2}, ALIGN_CENTRE, DOTS, THEME_GOLD,
                 "DRAFT");
    ui_label(ui, box_text(TEXT_COLUMNS - 11, 0, 10, 2), ALIGN_RIGHT, urgency, "%d s", seconds);
    canvas_fill(
        canvas,
        (Box){0, 2 * DOTS,
              scale_i32(CANVAS_WIDTH, left, max_i32(match_mode(battle->match)->draft_time, 1)),
              3 * LINE_DOTS},
        urgency);
    for (int32_t seat = 0; seat < battle->controls.layout.seat_count; seat++) {
        if (picks_here(battle, seat) || (battle_is_watched(battle) && seat < SIDE_COUNT)) {
            draw_player(battle, seat, ui);
        } else if (picks_here(battle, rival_of(seat)) && !is_split(battle)) {
            ui_label(ui, box_text(0, CANVAS_ROWS - 2, TEXT_COLUMNS, 1), ALIGN_CENTRE, THEME_MUTED,
                     "%s has picked %d of %d", battle_seat_name(battle, seat).text,
                     state->seats[seat].picks, round_count(battle));
        }
    }
}
