// Searches for each puzzle's most forgiving solution with the cards of its stored one, and prints
// it ready to paste into data/campaign/puzzles.ini, with figures for choosing "allowed".
//
//     make build/tests/tools/solve_puzzles && build/tests/tools/solve_puzzles [PUZZLE]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/ini_fields.h"
#include "support/puzzle_play.h"
#include "support/shipped.h"

enum {
    RANDOM_TRIES = 600,
    REFINEMENTS = 250,
    BEAT = TICKS_PER_SECOND / 2,
    LATEST_BEAT = 24,
    SLIP = 6, // ticks by which a person may be early or late
    ILLEGAL = 100000,
};

typedef struct {
    Puzzle puzzle; // allows any damage, so that every try is played out
    const Rules *rules;
    Rng rng;
} Search;

static int32_t damage_of(const Search *search, const MoveList *moves) {
    const PuzzleOutcome outcome = puzzle_play(&search->puzzle, search->rules, moves, NULL);
    return outcome.refusals > 0 ? ILLEGAL : outcome.damage;
}

static int32_t worst_timing(const Search *search, const MoveList *moves) {
    int32_t worst = 0;
    for (Ticks delay = -SLIP; delay <= SLIP; delay += SLIP) {
        const MoveList slipped = moves_delayed(moves, delay);
        worst = max_i32(worst, damage_of(search, &slipped));
    }
    return worst;
}

// Lower is better: mostly the timing's worst case, then the damage when every cell is one off.
static int32_t cost_of(const Search *search, const MoveList *moves, int32_t to_beat) {
    static const Cell slips[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int32_t cost = 8 * damage_of(search, moves);
    if (cost < to_beat) {
        cost = 8 * worst_timing(search, moves);
    }
    for (int32_t i = 0; i < COUNT_OF(slips) && cost < to_beat; i++) {
        MoveList slipped = *moves;
        for (Move *move = slipped.items; move < slipped.items + slipped.count; move++) {
            move->cell = (Cell){move->cell.x + slips[i].x, move->cell.y + slips[i].y};
        }
        cost += min_i32(damage_of(search, &slipped), 1000);
    }
    return cost;
}

static void scatter(Search *search, Move *move) {
    const Arena *arena = &search->rules->arenas[search->puzzle.venue.arena];
    const int32_t top =
        arena->home.y - (search->rules->cards[move->card].kind == CARD_SPELL ? 6 : 0);
    move->after = BEAT * rng_between(&search->rng, 2, LATEST_BEAT);
    move->cell.x = rng_between(&search->rng, 1, arena->width - 2);
    move->cell.y = rng_between(&search->rng, top, arena->height - 4);
}

static void nudge(Search *search, Move *move) {
    move->after = max_i32(move->after + BEAT * rng_between(&search->rng, -2, 2), 2 * BEAT);
    move->cell.x += rng_between(&search->rng, -2, 2);
    move->cell.y += rng_between(&search->rng, -2, 2);
}

static int by_time(const void *a, const void *b) {
    return ((const Move *)a)->after - ((const Move *)b)->after;
}

static int by_value(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void print(const Search *search, MoveList best, int32_t damages[RANDOM_TRIES],
                  int32_t legal) {
    qsort(best.items, (size_t)best.count, sizeof best.items[0], by_time);
    qsort(damages, (size_t)legal, sizeof damages[0], by_value);
    printf("[puzzle %s]\n# damage: %d unanswered; %d by this solution, even 0.2 s early or late;\n"
           "# these cards at random: best twentieth %d, best fifth %d, median %d\n",
           search->puzzle.id, damage_of(search, NULL), worst_timing(search, &best),
           damages[legal / 20], damages[legal / 5], damages[legal / 2]);
    for (const Move *move = best.items; move < best.items + best.count; move++) {
        printf("solution = %s %s %d %d\n", ini_seconds(move->after).text,
               search->rules->cards[move->card].id, move->cell.x, move->cell.y);
    }
}

static void solve(Search *search) {
    MoveList best = search->puzzle.solution;
    int32_t least = cost_of(search, &best, INT32_MAX);
    int32_t damages[RANDOM_TRIES] = {0};
    int32_t legal = 0;
    for (int32_t i = 0; i < RANDOM_TRIES + REFINEMENTS * best.count; i++) {
        MoveList moves = best;
        if (i < RANDOM_TRIES) {
            for (int32_t m = 0; m < moves.count; m++) {
                scatter(search, &moves.items[m]);
            }
            damages[legal] = damage_of(search, &moves);
            legal += damages[legal] != ILLEGAL;
        } else {
            Move *move = &moves.items[rng_below(&search->rng, moves.count)];
            (rng_chance(&search->rng, 30) ? scatter : nudge)(search, move);
        }
        const int32_t cost = cost_of(search, &moves, least);
        if (cost < least) {
            least = cost;
            best = moves;
        }
    }
    print(search, best, damages, legal);
}

int main(int argc, char **argv) {
    static Rules rules;
    Faults faults = {0};
    Campaign *campaign = campaign_load((DataSource){0}, shipped_rules(), &faults);
    if (campaign == NULL) {
        (void)fprintf(stderr, "%s\n", faults.items[0].message);
        return 1;
    }
    for (int32_t i = 0; i < campaign->puzzle_count; i++) {
        Search search = {campaign->puzzles[i], &rules, rng_seeded(1)};
        if (argc < 2 || strcmp(argv[1], search.puzzle.id) == 0) {
            search.puzzle.allowed = MAX_AMOUNT;
            rules = *shipped_rules();
            puzzle_bend_rules(&search.puzzle, &rules);
            solve(&search);
        }
    }
    free(campaign);
    return 0;
}
