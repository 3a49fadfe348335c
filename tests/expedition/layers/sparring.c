#include "expedition/layers/sparring.h"

#include <string.h>

#include "support/shipped.h"
#include "support/testing.h"

const RelicBook *shipped_relic_book(void) {
    static RelicBook *book;
    static Faults faults;
    book = book != NULL ? book : relic_book_load(shipped_content(), &faults);
    assert_string_equal(faults.items[0].message, "");
    return book;
}

Deck sparring_deck(const char *ids) {
    Deck deck;
    Error error;
    if (!deck_from_ids(shipped_rules(), NONE, ids, &deck, &error)) {
        fail_msg("%s", error.message);
    }
    return deck;
}

const BattleRules *sparring_rules(const RelicBook *book, const BattleTerms *terms) {
    static BattleRules made;
    Error error;
    if (!battle_rules_make(book, terms, &made, &error)) {
        fail_msg("%s", error.message);
    }
    return &made;
}

static void count_event(const Rules *rules, const Event *event, Sparring *seen) {
    int32_t *own = seen->counts[event->side];
    int32_t *enemy = seen->counts[side_other(event->side)];
    const int32_t status = event->kind == EVENT_STATUS ? event->amount : NONE;
    enemy[TALLY_DEALT] += event->kind == EVENT_DAMAGED ? event->amount : 0;
    enemy[TALLY_SLOWED] += status == STATUS_SLOWED;
    enemy[TALLY_HELD] += status == STATUS_STUNNED || status == STATUS_FROZEN;
    own[TALLY_HASTED] += status == STATUS_HASTED;
    own[TALLY_SHIELDED] += status == STATUS_SHIELDED;
    own[TALLY_BORN] += event->kind == EVENT_SPAWNED;
    own[TALLY_HEALED] += event->kind == EVENT_HEALED ? event->amount : 0;
    own[TALLY_EARNED] += event->kind == EVENT_ELIXIR ? event->amount : 0;
    if (event->kind == EVENT_SIGN) {
        seen->signs[event->side]++;
        memcpy(seen->signed_as[event->side], effect_look(&rules->effects[event->subject]),
               EFFECT_ID_SIZE);
    }
}

static void count_army(const Rules *rules, const SimState *state, Side side, Sparring *seen) {
    const Army *army = &state->armies[side];
    for (const Unit *unit = army->units; unit < army->units + army->unit_count; unit++) {
        seen->counts[side][TALLY_UNSEEN] += unit->cover == COVER_CLOAKED;
        seen->counts[side][TALLY_AILING] += unit->health < rules->units[unit->kind].health;
        seen->counts[side][TALLY_FLOWN] += rules->units[unit->kind].body == BODY_AIR;
        seen->counts[side][TALLY_TUNNELLED] += unit->activity == ACTIVITY_BURROWING;
    }
}

static void list_commands(const BattleRules *made, const SimState *state, CommandList *commands) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < made->decks[side].count; i++) {
            const int32_t card = made->decks[side].cards[i];
            const bool is_spell = made->rules.cards[card].kind == CARD_SPELL;
            const Cell cell =
                is_spell ? (Cell){8, 18} : (Cell){8 + 2 * i, side == SIDE_BLUE ? 20 : 17};
            if (state->tick == (is_spell ? 2 * TICKS_PER_SECOND : 0)) {
                command_list_add(commands, (Command){.kind = COMMAND_PUT,
                                                     .seat = (int32_t)side,
                                                     .put = {.card = card, .cell = cell}});
            }
        }
    }
    if (state->tick == 4 * TICKS_PER_SECOND) {
        command_list_add(commands, (Command){.kind = COMMAND_ABILITY, .seat = SIDE_BLUE});
    }
}

Sparring sparring_play(const BattleRules *made, Ticks length) {
    static SimState state;
    static EventList events;
    const Rules *rules = &made->rules;
    const DealRequest request = {.decks = {made->decks[0], made->decks[1]}, .cheats = true};
    SimSetup setup;
    Sparring seen = {0};
    assert_true(deck_deal(rules, &request, &setup, NULL));
    sim_start(rules, &setup, &state);
    for (Ticks tick = 0; tick < length; tick++) {
        CommandList commands = {0};
        list_commands(made, &state, &commands);
        sim_step(rules, &state, &commands, &events);
        for (int32_t i = 0; i < events.count; i++) {
            count_event(rules, &events.items[i], &seen);
        }
        count_army(rules, &state, SIDE_BLUE, &seen);
        count_army(rules, &state, SIDE_RED, &seen);
    }
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        seen.counts[side][TALLY_EARNED] += state.seats[side].elixir;
    }
    return seen;
}
