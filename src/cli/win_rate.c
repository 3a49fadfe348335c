#include "win_rate.h"

#include <math.h>

enum {
    FULL_RATE = 10000
};

void win_rate_add(WinRate *score, Result result, Side side) {
    score->games++;
    if (result == RESULT_DRAW) {
        score->half_points += 1;
    } else if (result == (side == SIDE_BLUE ? RESULT_BLUE : RESULT_RED)) {
        score->half_points += 2;
    }
}

int32_t match_merit(const DuelReport *report, Side side) {
    WinRate one = {0, 0};
    win_rate_add(&one, report->result, side);
    const int32_t mine = report->tower_health[side];
    const int32_t theirs = report->tower_health[side_other(side)];
    return (int32_t)one.half_points * FULL_MERIT / 4 +
           scale_i32(mine - theirs, FULL_MERIT / 2, max_i32(max_i32(mine, theirs), 1));
}

Estimate win_rate_estimate(WinRate score) {
    if (score.games == 0) {
        return (Estimate){FULL_RATE / 2, 0, FULL_RATE};
    }
    const double z = 1.96;
    const double games = (double)score.games;
    const double rate = (double)score.half_points / 2 / games;
    const double middle = (games * rate + z * z / 2) / (games + z * z);
    const double spread = z * sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z);
    return (Estimate){(int32_t)lround(rate * (double)FULL_RATE),
                      (int32_t)lround((middle - spread) * (double)FULL_RATE),
                      (int32_t)lround((middle + spread) * (double)FULL_RATE)};
}

void win_rate_to_json(Json *json, const char *key, WinRate score) {
    const Estimate estimate = win_rate_estimate(score);
    json_decimal(json, key, estimate.rate, RATE_PLACES);
    json_decimal(json, "low", estimate.low, RATE_PLACES);
    json_decimal(json, "high", estimate.high, RATE_PLACES);
}
