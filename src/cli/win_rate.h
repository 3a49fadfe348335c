// What is made of the results of matches.
#ifndef CLI_WIN_RATE_H
#define CLI_WIN_RATE_H

#include "base/json.h"
#include "bot/duel.h"

enum {
    RATE_PLACES = 4, // of an Estimate, as a fraction
    FULL_MERIT = 1000,
};

// Wins and draws of one player, card or deck.
typedef struct {
    int64_t games;
    int64_t half_points; // two for a win and one for a draw
} WinRate;

void win_rate_add(WinRate *score, Result result, Side side);

// What a search learns from a match: half of FULL_MERIT for a win, and up to half more or less for
// the towers, which say more about a close one.
int32_t match_merit(const DuelReport *report, Side side);

// In hundredths of a percent, with Wilson's 95% interval. No games give 50%, from 0 to 100%.
typedef struct {
    int32_t rate, low, high;
} Estimate;

Estimate win_rate_estimate(WinRate score);

// The rate under `key`, then "low" and "high", each from 0 to 1.
void win_rate_to_json(Json *json, const char *key, WinRate score);

#endif
