// Who waits at a stop, and how strong they are.
#include <string.h>

#include "base/hash.h"
#include "internal.h"

// By the foe and not by its place, so that it carries the same wherever the map shows it.
static void add_relics(const Expedition *book, const Run *run, const Stop *stop, int32_t count,
                       BattleSide *side) {
    const RelicBook *relics = book->relics;
    Rng seeds = run_stream(run, DRAW_FOE_RELICS, 0, 0);
    Rng rng = rng_seeded(hash_bytes(rng_next(&seeds), stop->id, strlen(stop->id)));
    int32_t order[MAX_RELICS];
    for (int32_t i = 0; i < relics->relic_count; i++) {
        order[i] = i;
    }
    rng_shuffle(&rng, order, relics->relic_count);
    const int32_t wanted = min_i32(side->relic_count + count, MAX_FOE_RELICS);
    const BattleSide holder = side->deck.count > 0 ? *side : run_side(book, run);
    for (int32_t i = 0; i < relics->relic_count && side->relic_count < wanted; i++) {
        if (relics->relics[order[i]].suits_foes && !side_has_relic(side, order[i]) &&
            relic_suits_side(relics, order[i], &holder)) {
            side->relics[side->relic_count++] = order[i];
        }
    }
}

static Opposition of_boss(const Expedition *book, const char *id) {
    const int32_t index = relic_book_find_boss(book->relics, id);
    const Boss *boss = &book->relics->bosses[index];
    return (Opposition){.name = boss->emblem.name,
                        .boss = boss,
                        .arms = &book->boss_arms[index],
                        .arena = boss->arena,
                        .level = boss->level,
                        .side.deck = boss->deck};
}

static Opposition of_foe(const Expedition *book, const char *id) {
    const Foe *foe = &book->foes[expedition_find_foe(book, id)];
    return (Opposition){.name = foe->name,
                        .foe = foe,
                        .arms = &foe->arms,
                        .arena = foe->arena,
                        .level = foe->level,
                        .side.deck = foe->deck};
}

Opposition run_opposition(const Expedition *book, const Run *run, const Stop *stop) {
    Opposition against = (stop->kind == STOP_BOSS ? of_boss : of_foe)(book, stop->id);
    against.arena = against.arena[0] == '\0' ? NULL : against.arena;
    for (int32_t i = 0; i < against.arms->relics.count; i++) {
        against.side.relics[against.side.relic_count++] = against.arms->relics.items[i];
    }
    const Level level = run_level(book, run);
    Might might = might_times(book->acts[run->act].might, book->terms[stop->kind].might);
    might = might_times(might_times(might, against.arms->might), level.might);
    against.side.tower_health = might.tower_health;
    against.side.elixir_rate = might.elixir_rate;
    against.side.strength = might.strength;
    if (stop->kind != STOP_BATTLE) {
        add_relics(book, run, stop, level.foe_relics, &against.side);
    }
    return against;
}
