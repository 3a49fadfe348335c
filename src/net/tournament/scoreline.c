#include <stdlib.h>

#include "net/tournament.h"

void scoreline_add(Scoreline *scoreline, const MatchScore *score) {
    if (score->winner == NONE) {
        scoreline->draws++;
    } else {
        scoreline->wins[score->winner]++;
    }
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        scoreline->crowns[side] += score->crowns[side];
    }
}

int32_t scoreline_played(const Scoreline *scoreline) {
    return scoreline->wins[SIDE_BLUE] + scoreline->wins[SIDE_RED] + scoreline->draws;
}

int32_t scoreline_leader(const Scoreline *scoreline) {
    if (scoreline->wins[SIDE_BLUE] == scoreline->wins[SIDE_RED]) {
        return NONE;
    }
    return scoreline->wins[SIDE_BLUE] > scoreline->wins[SIDE_RED] ? SIDE_BLUE : SIDE_RED;
}

bool scoreline_is_over(const Scoreline *scoreline, int32_t best_of) {
    const int32_t left = best_of - scoreline_played(scoreline);
    return left <= 0 || abs(scoreline->wins[SIDE_BLUE] - scoreline->wins[SIDE_RED]) > left;
}
