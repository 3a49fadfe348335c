// Any text as the relics, upgrades and bosses of data/expedition/. Whatever is accepted must give a
// battle, with all of it at once, that can be played.
//
// Must reach: layer_read selector_read edit_apply rider_with_recast
#include "fuzz/fuzz.h"

#include <string.h>

#include "expedition/battle_rules.h"
#include "fuzz/small_content.h"

static const char MODE[] = "[mode x]\narenas = r\ndeck_size = 2\nhand_size = 1\nelixir_cap = 9\n"
                           "elixir = 0 1\ntime = 1\novertime = 1\ncrumble = 9\n";

static void play(const BattleRules *made) {
    static SimState state;
    const DealRequest deal = {.decks = {made->decks[0], made->decks[1]}, .cheats = true};
    SimSetup setup;
    REQUIRE(deck_deal(&made->rules, &deal, &setup, NULL));
    sim_start(&made->rules, &setup, &state);
    while (state.result == RESULT_NONE && state.tick < 3 * TICKS_PER_SECOND) {
        CommandList commands = {0};
        for (int32_t seat = 0; seat < SIDE_COUNT && state.tick % 20 == 0; seat++) {
            const int32_t card = made->decks[seat].cards[state.tick / 20 % 2];
            command_list_add(&commands, (Command){.kind = COMMAND_PUT,
                                                  .seat = seat,
                                                  .put = {.card = card, .cell = {3, 4 - seat}}});
        }
        sim_step(&made->rules, &state, &commands, NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static BattleRules made;
    Faults faults = {0};
    Ini ini = {0};
    ini_parse(&ini, "modes", MODE, strlen(MODE), &faults);
    RelicBook *book = ini_parse(&ini, "expedition", data, size, &faults)
                          ? relic_book_from_ini(small_content(), &ini, size % 2 == 0, &faults)
                          : NULL;
    ini_free(&ini);
    if (book == NULL) {
        require_clean_line(faults.items[0].message);
        return 0;
    }
    BattleSide side = {
        .deck = {2, {0, 1}}, .upgraded = {true, true}, .relic_count = book->relic_count};
    for (int32_t i = 0; i < book->relic_count; i++) {
        side.relics[i] = i;
    }
    const BattleTerms terms = {.boss = book->boss_count > 0 ? book->bosses : NULL,
                               .sides = {side, side}};
    REQUIRE(battle_rules_make(book, &terms, &made, NULL));
    play(&made);
    relic_book_free(book);
    return 0;
}
