// Any text as rules. What is accepted must survive the canonical text, and then a short match.
//
// Must reach: effect_read rules_from_ini card_figure_lines sim_step
#include "fuzz/fuzz.h"

#include <stdlib.h>

#include "base/hash.h"
#include "content/deck.h"
#include "content/figures.h"
#include "content/rules_text.h"
#include "sim/snapshot.h"

enum {
    TICKS = 240,
    PUT_EVERY = 6,
};

static void check_round_trip(const Rules *rules) {
    static Rules again;
    Text text = {0};
    rules_to_text(rules, &text);
    if (text.size <= MAX_RULES_TEXT && (!rules_from_text(text.bytes, text.size, &again, NULL) ||
                                        rules_hash(&again) != rules_hash(rules))) {
        abort();
    }
    text_free(&text);
}

static Command random_command(const Rules *rules, const SimState *state, int32_t seat, Rng *rng) {
    if (state->phase == PHASE_DRAFT) {
        return (Command){.kind = COMMAND_PICK, .seat = seat, .pick = {state->seats[seat].picks, 0}};
    }
    if (seat_champion(state, seat) != NULL && rng_chance(rng, 50)) {
        return (Command){.kind = COMMAND_ABILITY, .seat = seat};
    }
    Command put = {.kind = COMMAND_PUT, .seat = seat};
    put.put.card = rng_below(rng, rules->card_count);
    put.put.cell.x = rng_below(rng, rules->arenas[state->arena].width);
    put.put.cell.y = rng_below(rng, rules->arenas[state->arena].height);
    return put;
}

static void play(const Rules *rules, Rng *rng) {
    static SimState state;
    static EventList events;
    DealRequest deal = {.mode = rng_below(rng, rules->mode_count), .cheats = true};
    const Mode *mode = &rules->modes[deal.mode];
    deal.arena = rules->arenas[mode->arenas[rng_below(rng, mode->arena_count)]].id;
    SimSetup setup;
    if (!deck_deal(rules, &deal, &setup, NULL) || sim_setup_fault(rules, &setup) != NULL) {
        abort();
    }
    sim_start(rules, &setup, &state);
    for (Ticks tick = 0; tick < TICKS; tick++) {
        CommandList commands = {0};
        for (int32_t seat = 0; seat < SIDE_COUNT && tick % PUT_EVERY == 0; seat++) {
            command_list_add(&commands, random_command(rules, &state, seat, rng));
        }
        sim_step(rules, &state, &commands, &events);
    }
    (void)sim_hash(&state);
}

// Files go through checks that stored rules are spared.
static void check_as_file(const uint8_t *data, size_t size) {
    static Rules rules;
    Faults faults = {0};
    Ini ini = {0};
    if (ini_parse(&ini, "rules", data, size, &faults) && rules_from_ini(&ini, &rules, &faults) &&
        !rules_check_work(&rules, NULL)) {
        abort();
    }
    ini_free(&ini);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Rules rules;
    if (!rules_from_text(data, size, &rules, NULL)) {
        return 0;
    }
    check_as_file(data, size);
    check_round_trip(&rules);
    for (int32_t card = 0; card < rules.card_count; card++) {
        FigureLine lines[MAX_FIGURE_LINES];
        card_figure_lines(&rules, card, lines);
    }
    Rng rng = rng_seeded(hash_bytes(HASH_START, data, size));
    play(&rules, &rng);
    return 0;
}
