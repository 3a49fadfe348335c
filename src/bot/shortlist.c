#include "shortlist.h"

#include "aim.h"
#include "forecast.h"
#include "tactics.h"

enum {
    WATCH_MARGIN = 2 * CELL, // beyond the middle
    TRIFLE = 300,
    PUSH_RADIUS = 6 * CELL,
    PUSH_WORTH = 2 * ELIXIR,

    // One spot is drawn from each patch of a grid that runs from the attacker inwards and back.
    PATCHES_A_SIDE = 4,
    PATCH_WIDTH = 5 * HALF_CELL,
    PATCH_DEPTH = 3 * CELL,
    GRID_OVERHANG = 3 * HALF_CELL,
};

static void rank(Play best[SPOTS_A_CARD], Play play) {
    for (int32_t i = 0; i < SPOTS_A_CARD && play.card != NULL; i++) {
        if (best[i].card == NULL || play.gain > best[i].gain) {
            const Play lower = best[i];
            best[i] = play;
            play = lower;
        }
    }
}

static void list_casts(const Sight *sight, const Piece *threat, const HandCard *card,
                       Play best[SPOTS_A_CARD]) {
    if (traits_only_helps(card->traits)) {
        best[0] = (Play){card, threat->at, 0};
        return;
    }
    const Distance radii[] = {PUSH_RADIUS, MAX_DISTANCE};
    for (int32_t i = 0; i < COUNT_OF(radii); i++) {
        const SpellAim aim = aim_best(sight, &card->traits->cast, threat->at, radii[i]);
        best[i] = aim.worth > 0 ? (Play){card, aim.place, 0} : NO_PLAY;
    }
}

static void list_placings(const Sight *sight, const Forecast *forecast, const Piece *threat,
                          const HandCard *card, Rng *rng, Play best[SPOTS_A_CARD]) {
    const Vec ahead = spot_at_home(sight, vec_add(threat->at, threat->velocity));
    const int32_t inwards = ahead.x > 0 ? -1 : 1;
    for (int32_t i = 0; i < PATCHES_A_SIDE * PATCHES_A_SIDE; i++) {
        const Distance aside =
            i % PATCHES_A_SIDE * PATCH_WIDTH - GRID_OVERHANG + rng_below(rng, PATCH_WIDTH);
        const Distance back =
            i / PATCHES_A_SIDE * PATCH_DEPTH - GRID_OVERHANG + rng_below(rng, PATCH_DEPTH);
        const Vec place = spot_at_home(sight, (Vec){ahead.x + inwards * aside, ahead.y - back});
        rank(best, (Play){card, place, forecast_gain(sight, forecast, card, place)});
    }
}

static bool can_pay_for_any(const Sight *sight) {
    for (int32_t i = 0; i < sight->hand_count; i++) {
        if (sight->hand[i].short_for == 0) {
            return true;
        }
    }
    return false;
}

// With nothing to defend, spells may still clear the way for the bot's own troops.
static bool list_spells_for_push(const Sight *sight, Shortlist *list) {
    const Piece *blocker = NULL;
    for (int32_t i = sight->theirs.tower_count; i < sight->theirs.count; i++) {
        const Piece *piece = &sight->theirs.items[i];
        if ((blocker == NULL || piece->worth > blocker->worth) &&
            pieces_worth_near(&sight->mine, piece->at, PUSH_RADIUS) > PUSH_WORTH) {
            blocker = piece;
        }
    }
    *list = (Shortlist){0};
    bool any = false;
    for (int32_t i = 0; i < sight->hand_count && blocker != NULL; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->traits->unit == NULL && card->short_for == 0) {
            list_casts(sight, blocker, card, list->plays[i]);
            any = true;
        }
    }
    return any;
}

bool shortlist_draw_up(const Sight *sight, Rng *rng, Shortlist *list) {
    const Piece *threat = play_threat(sight, WATCH_MARGIN, NULL);
    if (!can_pay_for_any(sight)) {
        return false;
    }
    if (threat == NULL) {
        return list_spells_for_push(sight, list);
    }
    Forecast forecast = forecast_around(sight, threat->at);
    if (forecast.unanswered.tower_loss + forecast.unanswered.theirs_left < TRIFLE) {
        threat = play_threat(sight, WATCH_MARGIN, threat);
        if (threat == NULL) {
            return false;
        }
        forecast = forecast_around(sight, threat->at);
    }
    *list = (Shortlist){0};
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for > DEFENCE_PATIENCE) {
            continue;
        }
        if (card->traits->unit == NULL) {
            list_casts(sight, threat, card, list->plays[i]);
        } else {
            list_placings(sight, &forecast, threat, card, rng, list->plays[i]);
        }
    }
    return true;
}
