// Which page shows each step of a run.
#include "journey.h"

static void push_step(Journey *journey) {
    const Run *run = journey->run;
    journey->shown_ms = journey->app->now_ms;
    switch (run->phase) {
    case RUN_AT_MAP:
        (run->row == NONE ? passage_push : map_push)(journey);
        break;
    case RUN_AT_BATTLE:
        briefing_push(journey, run->row, run->lane);
        break;
    case RUN_AT_PRIZE:
    case RUN_AT_CAMP:
    case RUN_AT_TRADER:
        offers_push(journey);
        break;
    case RUN_WON:
    case RUN_LOST:
        ending_push(journey);
        break;
    case RUN_NONE:
        break;
    }
}

void journey_enter(Journey *journey, RunSlot slot) {
    Error error;
    if (!logbook_can_play(journey->logbook, slot, &error)) {
        app_alert(journey->app, "This run cannot be opened", error.message);
        return;
    }
    journey->push_step = push_step;
    journey->slot = slot;
    journey->run = logbook_run(journey->logbook, slot);
    journey->gain = (Gain){0};
    troops_muster(&journey->troops, journey->book, journey->run);
    push_step(journey);
}
