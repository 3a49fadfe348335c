// Any text as a file of data/bots/. The last bot in it must read back from its own section, and
// play.
//
// Must reach: contender_write choose_by_script choose_as_novice play_command
#include <string.h>

#include "bot/contender.h"
#include "fuzz/fuzz.h"
#include "support/shipped.h"

enum {
    TICKS = 45
};

static ContenderBook *parse(const void *bytes, size_t size) {
    Faults faults = {0};
    Ini ini = {0};
    ContenderBook *book = ini_parse(&ini, "bots", bytes, size, &faults)
                              ? contender_book_from_ini(&ini, &faults)
                              : NULL;
    ini_free(&ini);
    REQUIRE(book != NULL || faults.count > 0);
    return book;
}

static void check_round_trip(const ContenderBook *book) {
    Text text = {0};
    for (int32_t i = 0; i < book->count; i++) {
        contender_write(book, &book->items[i], &text);
    }
    ContenderBook *again = parse(text.bytes, text.size);
    REQUIRE(again != NULL && again->count == book->count);
    for (int32_t i = 0; i < book->count; i++) {
        const Contender *read = &book->items[i];
        REQUIRE(again->items[i].method == read->method &&
                memcmp(again->items[i].knobs, read->knobs, sizeof read->knobs) == 0);
    }
    free(again);
    text_free(&text);
}

// With full elixir and an enemy at the bridge, so that it has something to decide at once.
static void play(const Rules *rules, const Contender *contender) {
    static SimState state;
    static EventList events;
    static History history;
    SimSetup setup;
    Bot *bot = contender_create(rules, contender, 0, 1);
    REQUIRE(bot != NULL && deck_deal(rules, &(DealRequest){.cheats = true}, &setup, NULL));
    sim_start(rules, &setup, &state);
    history_cut(&history, 0);
    state.seats[0].elixir = rules->modes[0].elixir_cap * ELIXIR;
    const Arena *arena = &rules->arenas[state.arena];
    const Cell cell = {arena->width / 4, arena->height / 2 + 2};
    CommandList commands = {1, {{COMMAND_PUT, 1, .put = {rules_find_card(rules, "knight"), cell}}}};
    for (Ticks tick = 0; tick < TICKS; tick++) {
        sim_step(rules, &state, &commands, &events);
        history_add_tick(&history, rules, &state, &events);
        commands.count = bot_think(bot, &state, &history, 0, &commands.items[0]) ? 1 : 0;
    }
    bot_destroy(bot);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ContenderBook *book = parse(data, size);
    if (book != NULL && book->count > 0) {
        check_round_trip(book);
        play(shipped_rules(), &book->items[book->count - 1]);
    }
    free(book);
    return 0;
}
