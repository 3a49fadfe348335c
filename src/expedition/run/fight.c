#include "expedition/fight.h"

#include <stdlib.h>
#include <string.h>

#include "content/puzzle.h"
#include "internal.h"

static uint64_t seed_of(const Run *run) {
    Rng rng = run_stream(run, DRAW_DEAL, run->row, run->lane);
    return rng_next(&rng);
}

static MatchKind kind_of(const Run *run) {
    return run_stop(run)->kind == STOP_PUZZLE ? MATCH_EXPEDITION_PUZZLE : MATCH_EXPEDITION;
}

bool fight_is_of(const Run *run, const Match *match) {
    const LogHeader *header = match_header(match);
    return run->phase == RUN_AT_BATTLE && header->kind == kind_of(run) &&
           header->seed == seed_of(run) && strcmp(header->stage, run_stop(run)->id) == 0;
}

const Puzzle *fight_puzzle(const Expedition *book, const Run *run) {
    const Stop *stop = run_stop(run);
    return stop == NULL || stop->kind != STOP_PUZZLE
               ? NULL
               : &book->campaign->puzzles[expedition_find_puzzle(book, stop->id)];
}

static void set_puzzle(const Expedition *book, const Puzzle *puzzle, Rules *rules,
                       LogHeader *header) {
    *rules = *book->rules;
    puzzle_bend_rules(puzzle, rules);
    header->setup = venue_setup(puzzle->venue, &puzzle->hand);
    header->players[SIDE_RED] = log_player(PLAYER_PERSON, puzzle->name, NULL);
}

static bool set_battle(const Expedition *book, const Run *run, BattleRules *made, LogHeader *header,
                       Error *error) {
    const Stop *stop = run_stop(run);
    const Opposition against = run_opposition(book, run, stop);
    BattleTerms terms = {.arena = against.arena,
                         .land = against.boss == NULL ? book->acts[run->act].land : NULL,
                         .time = book->terms[stop->kind].time,
                         .boss = against.boss,
                         .sides = {[SIDE_BLUE] = run_side(book, run), [SIDE_RED] = against.side}};
    BattleSide *own = &terms.sides[SIDE_BLUE];
    own->goal = book->terms[stop->kind].goal;
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        const int32_t health = run->towers[tower];
        own->wounds[tower] =
            health == 0 ? TOWER_FALLEN : max_i32(run_tower_limit(book, run, tower) - health, 0);
    }
    if (!battle_rules_make(book->relics, &terms, made, error)) {
        return false;
    }
    header->players[SIDE_RED] = log_player(PLAYER_BOT, against.name, bot_level_name(against.level));
    const DealRequest deal = {.seed = header->seed,
                              .decks = {made->decks[SIDE_BLUE], made->decks[SIDE_RED]}};
    return deck_deal(&made->rules, &deal, &header->setup, error);
}

Match *fight_create(const Expedition *book, const Run *run, LogPlayer player, int64_t date,
                    Error *error) {
    BattleRules *made = malloc(sizeof *made);
    if (made == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    LogHeader header = {.seed = seed_of(run), .date = date, .kind = kind_of(run)};
    header.players[SIDE_BLUE] = player;
    run_copy_id(header.stage, run_stop(run)->id);
    const Puzzle *puzzle = fight_puzzle(book, run);
    if (puzzle != NULL) {
        set_puzzle(book, puzzle, &made->rules, &header);
    }
    Match *match =
        puzzle != NULL || set_battle(book, run, made, &header, error)
            ? match_create_with_looks(&made->rules, content_looks(book->content), &header, error)
            : NULL;
    free(made);
    return match;
}

void fight_script(const Expedition *book, const Run *run, Match *match) {
    const Puzzle *puzzle = fight_puzzle(book, run);
    if (puzzle == NULL) {
        return;
    }
    CommandList push = {0};
    puzzle_commands(puzzle, NULL, match_state(match)->tick, &push);
    for (Command *put = push.items; put < push.items + push.count; put++) {
        // A log keeps the rules that it began with, and the data may have changed since.
        put->put.card = rules_find_card(match_rules(match), book->rules->cards[put->put.card].id);
        match_submit(match, put);
    }
}

static Outcome battle_outcome(const SimState *state) {
    if (state->result == RESULT_NONE) {
        return OUTCOME_OPEN;
    }
    if (state->result == RESULT_BLUE) {
        return OUTCOME_WON;
    }
    return state->ending == ENDING_SURRENDER ? OUTCOME_YIELDED : OUTCOME_FALLEN;
}

BattleEnd fight_end(const Expedition *book, const Run *run, const Match *match) {
    static const Outcome verdicts[] = {[PUZZLE_OPEN] = OUTCOME_OPEN,
                                       [PUZZLE_SOLVED] = OUTCOME_WON,
                                       [PUZZLE_FAILED] = OUTCOME_MISSED};
    const Rules *rules = match_rules(match);
    const SimState *state = match_state(match);
    const Puzzle *puzzle = fight_puzzle(book, run);
    BattleEnd end = {.length = state->tick};
    if (puzzle != NULL) {
        end.outcome = verdicts[puzzle_verdict(puzzle, rules, state)];
        return end;
    }
    end.outcome = battle_outcome(state);
    if (end.outcome == OUTCOME_OPEN) {
        return end;
    }
    int32_t wounds[MAX_TOWERS] = {0};
    battle_wounds(rules, state, SIDE_BLUE, wounds);
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        end.towers[tower] = wounds[tower] >= TOWER_FALLEN
                                ? 0
                                : max_i32(run_tower_limit(book, run, tower) - wounds[tower], 1);
    }
    return end;
}
