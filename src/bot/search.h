// Master's look-ahead. It widens a plan, plays the best of it out in the real simulation, and
// charges each play for the opponent's best reply: a fixed amount of work on each tick of its
// reaction time.
#ifndef BOT_SEARCH_H
#define BOT_SEARCH_H

#include "reply.h"
#include "rollout.h"

enum {
    MAX_TRIALS = 128
};

typedef struct {
    Choice choice;             // the first trial has no card, and plays nothing
    Losses losses[CAMP_COUNT]; // in the simulation
    Worth at_stake;            // that the best reply would take
} Trial;

typedef enum {
    SEARCH_WIDENING,
    SEARCH_STARTING, // the next trial
    SEARCH_ROLLING,
    SEARCH_REPLYING,
    SEARCH_DONE,
} SearchStage;

typedef struct {
    Plan *plan;
    SearchStage stage;
    int32_t rounds; // of widening, and then of refining
    int32_t breadth;
    Ticks ticks; // of thinking so far
    int32_t count;
    int32_t done;
    Trial trials[MAX_TRIALS];
    Replies replies;
    Rollout root; // on the tick that a play would land
    Rollout rollout;
} PlaySearch;

// After plan_choose. The plan and its sight must stay as they are until search_best.
void search_begin(PlaySearch *search, Plan *plan);

// One tick's thinking.
void search_work(PlaySearch *search);

// As plan_choose, by what has been found so far.
const Choice *search_best(const PlaySearch *search);

#endif
