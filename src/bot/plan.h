// How `hard` chooses: it lists plays of every kind, sketches the field with each, and takes the one
// that gains the most over doing nothing, once the elixir and the card are paid for.
#ifndef BOT_PLAN_H
#define BOT_PLAN_H

#include "base/rng.h"
#include "counters.h"
#include "play.h"

enum {
    TRACED_BEATS = 12,
    MAX_CHOICES = 640,
    LATER = 3 * BEAT, // by which a play is put off, to see whether it can wait
};

typedef enum {
    INTENT_DEFEND,
    INTENT_CAST,
    INTENT_OPEN,    // from the back, or a building that stays at home
    INTENT_STRIKE,  // where it reaches a tower soonest
    INTENT_SUPPORT, // with troops that are on their way
} Intent;

// A play that has been weighed. Its place is that of a legal cell.
typedef struct {
    Play play;
    Command command;
    Vec middle; // of what it puts there
    Intent intent;
    Ticks wait;  // beyond the reaction time
    Worth bonus; // the part of the gain that no sketch shows, prices included
} Choice;

// Whether it meets what is on the field, so that its exact cell matters.
static inline bool choice_can_shift(const Choice *choice) {
    return choice->intent == INTENT_DEFEND || choice->intent == INTENT_CAST;
}

typedef struct {
    const Sight *sight;
    Rng *rng;
    bool defends_only;
    bool thrifty; // weighs fewer spots

    // Kept from look to look.
    Counters counters;
    Vec last_spots[MAX_DECK]; // each card's best in defence
    int64_t work;
    int64_t work_limit; // at which it weighs no more plays

    SketchPrices prices;
    Percent towers_share; // of the damage that its troops would do unopposed
    Sketch field;
    Sketch unanswered; // played to its end
    Force trace[TRACED_BEATS][CAMP_COUNT];
    Sketch trial;
    Worth card_bonus[MAX_HAND];
    Worth needed[MAX_HAND]; // at home, against what is on its way
    int32_t count;
    Choice choices[MAX_CHOICES];
} Plan;

// Call when the bot takes its seat. `sight` and `rng` must outlive the plan.
void plan_reset(Plan *plan, const Sight *sight, Rng *rng);

// Weighs the plays that the sight allows, and returns the best; or NULL if there is none. It is
// worth making only if its gain is positive, and due only if it has no wait.
const Choice *plan_choose(Plan *plan);

// The best of those weighed so far, or NULL.
const Choice *plan_best(const Plan *plan);

// Weighs the same card a little way off, or a little later. NULL if there is nothing new to weigh.
const Choice *plan_try_near(Plan *plan, const Choice *choice);
const Choice *plan_try_later(Plan *plan, const Choice *choice);

// So that the next look weighs its spot again.
void plan_remember(Plan *plan, const Choice *choice);

// What these losses come to. More is better for the bot.
Worth plan_worth(const Plan *plan, const Losses losses[CAMP_COUNT]);

// The difference that a play makes.
Worth plan_gain(const Plan *plan, const Choice *choice, const Losses with[CAMP_COUNT],
                const Losses without[CAMP_COUNT]);

// The rest is shared by the plan's own files.

// Weighs a play at the legal cell nearest to `place`, and returns it. NULL if there is no such
// cell, or it was weighed before.
const Choice *plan_try(Plan *plan, const HandCard *card, Intent intent, Vec place, Ticks wait,
                       Worth bonus);

// What spending on this card costs or brings, whatever it then does.
Worth plan_card_bonus(const Plan *plan, const HandCard *card, Intent intent);

// The camp as it will be, unanswered, at the end of the beat that holds this time.
const Force *plan_force_at(const Plan *plan, Camp camp, Ticks time);

// The same once a troop that is played now could act.
static inline const Force *plan_force_soon(const Plan *plan, Camp camp) {
    return plan_force_at(plan, camp, plan->sight->lead + TICKS_PER_SECOND);
}
// Whether elixir would be lost by waiting.
bool plan_must_spend(const Plan *plan);

// Whether the match ends when the time runs out.
static inline bool clock_decides(const Sight *sight) {
    return sight->mode->crumble == 0 &&
           (sight->crown_lead != 0 || sight->view.state.phase == PHASE_OVERTIME);
}

// Each weighs the cards that are `paid` for, or else those that soon will be.
void plan_list_defences(Plan *plan, bool paid);
void plan_list_casts(Plan *plan, bool paid);

void plan_list_attacks(Plan *plan);

#endif
