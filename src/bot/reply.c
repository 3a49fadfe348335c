#include "reply.h"

enum {
    REPLY_AFTER = 2 * BEAT,
    LATEST_REPLY = 8 * TICKS_PER_SECOND,
    FRONT = 2 * CELL, // within this of the middle, a troop calls for a reply
    GUESSES = 4,      // for a card that has not been shown

    // In percent.
    TROOP_PREMIUM = 30,
    SPELL_PRICE = 100,
    COUNTER_SHARE = 25, // of what a defender would go on to do, since the bot would answer it
};

static bool can_reply(const CardTraits *card) {
    return card->role == ROLE_FIGHTER || card->role == ROLE_SHOOTER || card->role == ROLE_GUARD ||
           card->role == ROLE_BLAST;
}

static bool has_shown(const OpponentTally *tally, int32_t card) {
    for (int32_t i = 0; i < tally->known_count; i++) {
        if (tally->known[i] == card) {
            return true;
        }
    }
    return false;
}

static void list_hand(Replies *replies, const Plan *plan, const OpponentTally *tally) {
    const Sight *sight = plan->sight;
    const int32_t most = replies->count + sight->mode->hand_size;
    int32_t unshown = sight->mode->hand_size;
    for (int32_t i = 0; i < tally->known_count && replies->count < most; i++) {
        unshown -= tally->plays_to[i] == 0;
        if (tally->plays_to[i] == 0 && can_reply(&sight->traits->cards[tally->known[i]])) {
            replies->cards[replies->count++] = (ReplyCard){tally->known[i], tally->elixir};
        }
    }
    for (int32_t guess = 0; guess < unshown * GUESSES && unshown > 0; guess++) {
        const int32_t card = rng_below(plan->rng, sight->rules->card_count);
        if (mode_has_card(sight->mode, &sight->rules->cards[card]) && !has_shown(tally, card) &&
            sight->traits->cards[card].unit != NULL && can_reply(&sight->traits->cards[card])) {
            replies->cards[replies->count++] = (ReplyCard){card, tally->elixir};
            unshown--;
        }
    }
}

void replies_list(Replies *replies, const Plan *plan) {
    replies->count = 0;
    for (int32_t i = 0; i < plan->sight->opponent_count; i++) {
        list_hand(replies, plan, &plan->sight->opponents[i]);
    }
}

// The dearest of the bot's units that is at the front or in a fight, or NULL.
static const Fighter *focus_of(const Sketch *sketch) {
    const Force *mine = &sketch->forces[CAMP_MINE];
    const Fighter *focus = NULL;
    for (int32_t i = mine->tower_count; i < mine->count; i++) {
        const Fighter *troop = &mine->fighters[i];
        if (troop->body != 0 && (troop->at.y > -FRONT || troop->engaged) &&
            (focus == NULL || fighter_worth(troop) > fighter_worth(focus))) {
            focus = troop;
        }
    }
    return focus;
}

static Losses *play_out(Plan *plan) {
    sketch_finish(&plan->trial);
    plan->work += plan->trial.work;
    return plan->trial.losses;
}

// The spots are the bot's own, seen from the other end.
static int32_t list_spots(const Sight *sight, const CardTraits *card, const Fighter *focus,
                          Vec spots[2]) {
    const Ticks delay = card->unit == NULL ? sketch_delay(sight, CAMP_THEIRS, card, focus->at)
                                           : card->unit->kind->deploy_time;
    const Vec ahead = vec_negate(fighter_before(focus, -min_i32(delay, 2 * TICKS_PER_SECOND)));
    if (card->unit == NULL) {
        const Vec start = {ahead.x, ahead.y - 2 * CELL};
        spots[0] = vec_negate(card->cast.from_home ? spot_at_home(sight, start) : ahead);
        return 1;
    }
    const Vec inside = {0, sight->ground.tower.y};
    spots[0] =
        vec_negate(spot_at_home(sight, towards(ahead, inside, card->unit->kind->range + CELL)));
    spots[1] = vec_negate(spot_centre(sight, ahead));
    return ahead.y < FRONT ? 2 : 1;
}

Worth replies_worst(Replies *replies, Plan *plan, const Choice *choice) {
    const Sight *sight = plan->sight;
    Sketch *before = &replies->before;
    const Ticks played_at = sight->lead + (choice == NULL ? 0 : choice->wait);
    sketch_copy(before, &plan->field);
    if (choice != NULL) {
        sketch_play(before, CAMP_MINE, choice->play.card->traits, choice->middle, played_at);
    }
    const Fighter *focus = NULL;
    while (focus == NULL && before->now < LATEST_REPLY && sketch_beat(before)) {
        focus = before->now < played_at + REPLY_AFTER ? NULL : focus_of(before);
    }
    plan->work += before->work;
    if (focus == NULL) {
        return 0;
    }
    sketch_copy(&plan->trial, before);
    const Worth unopposed = plan_worth(plan, play_out(plan));
    const Worth towers = plan->trial.losses[CAMP_MINE].towers;
    Worth worst = 0;
    for (int32_t i = 0; i < replies->count; i++) {
        const CardTraits *card = &sight->traits->cards[replies->cards[i].card];
        const Ticks paid_at = scale_i32(card->cost - replies->cards[i].elixir,
                                        sight->period_ms * TICKS_PER_SECOND, ELIXIR * 1000);
        const Worth price = card->cost * (card->unit == NULL ? SPELL_PRICE : TROOP_PREMIUM) / WHOLE;
        Vec spots[2];
        for (int32_t spot = list_spots(sight, card, focus, spots) - 1;
             spot >= 0 && plan->work < plan->work_limit; spot--) {
            sketch_copy(&plan->trial, before);
            sketch_play(&plan->trial, CAMP_THEIRS, card, spots[spot],
                        max_i32(before->now, paid_at));
            Losses *losses = play_out(plan);
            if (card->unit != NULL) {
                losses->towers = towers + scale_i32(losses->towers - towers, COUNTER_SHARE, WHOLE);
            }
            worst = max_i32(worst, unopposed - plan_worth(plan, losses) - price);
        }
    }
    return worst;
}
