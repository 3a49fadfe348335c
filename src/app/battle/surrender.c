// The menu's page for giving up. A side surrenders when all its people have.
#include <stdio.h>

#include "screen.h"

// Those here who have not surrendered yet.
static SeatSet voters(const Battle *battle) {
    SeatSet seats = battle_people(battle);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (match_state(battle->match)->seats[seat].surrendered) {
            seats &= (SeatSet)~seat_bit(seat);
        }
    }
    return seats;
}

// Whether the match would go on after this seat's surrender. A bot goes along with its team-mate.
static bool needs_mate(const Battle *battle, int32_t seat) {
    const int32_t mate = seat_mate(seat);
    return layout_has_teams(&battle->controls.layout) &&
           !match_state(battle->match)->seats[mate].surrendered &&
           !match_seat_has_bot(battle->match, mate) &&
           match_header(battle->match)->players[mate].kind != PLAYER_BOT;
}

const char *surrender_label(const Battle *battle) {
    if (voters(battle) == 0) {
        return NULL;
    }
    const Controls *controls = &battle->controls;
    return !controls_are_shared(controls) && needs_mate(battle, controls_first_seat(controls))
               ? "Vote to surrender"
               : "Surrender";
}

static void surrender(Battle *battle, SeatSet seats) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Refusal refusal =
            seats_have(seats, seat)
                ? match_submit(battle->match, &(Command){.kind = COMMAND_SURRENDER, .seat = seat})
                : REFUSAL_NONE;
        if (refusal != REFUSAL_NONE) {
            app_toast(battle->app, TOAST_BAD, "Cannot surrender: %s.", refusal_text(refusal));
        }
    }
    battle->menu = MENU_CLOSED;
    runner_count_down(battle->runner, 0);
}

static void ask_who(Battle *battle, Ui *ui) {
    const Controls *controls = &battle->controls;
    const SeatSet left = voters(battle);
    const bool paired = controls->layout.paired;
    Box row = ui_dialog(ui, "Who surrenders?", MENU_COLUMNS + 8,
                        2 * (controls->people_count + 1) + (paired ? 4 : 0));
    row.height = 2 * DOTS;
    if (paired) {
        ui_label(ui, row, ALIGN_CENTRE, THEME_MUTED, "The match goes on until both have.");
        row.y += row.height;
    }
    for (int32_t player = 0; player < controls->people_count; player++) {
        const int32_t seat = controls->people[player];
        if (ui_button_as(ui, row, battle_seat_name(battle, seat).text,
                         seats_have(left, seat) ? BUTTON_DANGER : BUTTON_DISABLED)) {
            surrender(battle, seat_bit(seat));
        }
        row.y += row.height;
    }
    if (paired) {
        if (ui_button_as(ui, row, "Both of us", BUTTON_DANGER)) {
            surrender(battle, left);
        }
        row.y += row.height;
    }
    ui_focus_first(ui);
    if (ui_button(ui, row, "Nobody") || ui_back(ui)) {
        battle->menu = MENU_OPEN;
    }
}

static void ask_if_sure(Battle *battle, Ui *ui) {
    const int32_t seat = controls_first_seat(&battle->controls);
    const bool vote = needs_mate(battle, seat);
    char text[UI_MAX_TEXT];
    if (vote) {
        (void)snprintf(text, sizeof text,
                       "You play on until %s votes so too. A vote cannot be taken back.",
                       battle_seat_name(battle, seat_mate(seat)).text);
    } else if (battle->request.script.surrender_cost != NULL) {
        (void)snprintf(text, sizeof text, "%s", battle->request.script.surrender_cost);
    } else {
        (void)snprintf(text, sizeof text, "Your %s at once.",
                       layout_has_teams(&battle->controls.layout) ? "opponents win"
                                                                  : "opponent wins");
    }
    const Answer answer = ui_warn(ui, "Surrender?", text, vote ? "Vote" : "Surrender", "Cancel");
    if (answer == ANSWER_YES) {
        surrender(battle, voters(battle));
    } else if (answer == ANSWER_NO) {
        battle->menu = MENU_OPEN;
    }
}

void surrender_widgets(Battle *battle, Ui *ui) {
    (controls_are_shared(&battle->controls) ? ask_who : ask_if_sure)(battle, ui);
}
