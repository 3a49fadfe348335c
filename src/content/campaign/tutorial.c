#include "content/tutorial.h"

const Lesson *tutorial_lesson(const Tutorial *tutorial, const TutorialRun *run) {
    return run->lesson < tutorial->lesson_count ? &tutorial->lessons[run->lesson] : NULL;
}

void tutorial_next(TutorialRun *run, const SimState *state) {
    *run = (TutorialRun){run->lesson + 1, state->tick, state->seats[SIDE_BLUE].plays,
                         state->armies[SIDE_BLUE].crowns};
}

static bool is_in_hand(const Rules *rules, const SimState *state, int32_t card) {
    const Seat *seat = &state->seats[SIDE_BLUE];
    for (int32_t slot = 0; slot < rules->modes[state->mode].hand_size; slot++) {
        if (seat->deck[seat->order[slot]] == card) {
            return true;
        }
    }
    return false;
}

static bool all_sent(const Lesson *lesson, Ticks elapsed) {
    return lesson->push.count == 0 || elapsed > lesson->push.items[lesson->push.count - 1].after;
}

static bool is_done(const Lesson *lesson, const TutorialRun *run, const Rules *rules,
                    const SimState *state) {
    const Ticks elapsed = state->tick - run->began;
    switch (lesson->until) {
    case UNTIL_PLAYED:
        // A lesson that cannot be followed is passed over, or it would stop the clock for ever.
        return state->seats[SIDE_BLUE].plays > run->plays ||
               !is_in_hand(rules, state, lesson->card);
    case UNTIL_CLEAR:
        return elapsed >= lesson->time ||
               (all_sent(lesson, elapsed) && !side_has_forces(state, SIDE_RED));
    case UNTIL_TIME:
        return elapsed >= lesson->time;
    case UNTIL_CROWN:
        return state->armies[SIDE_BLUE].crowns > run->crowns;
    case UNTIL_NEXT:
        break;
    }
    return false;
}

void tutorial_tick(const Tutorial *tutorial, TutorialRun *run, const Rules *rules,
                   const SimState *state, CommandList *commands) {
    const Lesson *lesson = tutorial_lesson(tutorial, run);
    while (lesson != NULL && is_done(lesson, run, rules, state)) {
        tutorial_next(run, state);
        lesson = tutorial_lesson(tutorial, run);
    }
    if (lesson != NULL) {
        moves_put(&lesson->push, SIDE_RED, state->tick - run->began, commands);
    }
}

bool tutorial_holds(const Tutorial *tutorial, const TutorialRun *run, const Rules *rules,
                    const SimState *state) {
    const Lesson *lesson = tutorial_lesson(tutorial, run);
    if (lesson == NULL || !all_sent(lesson, state->tick - run->began)) {
        return false;
    }
    if (lesson->until == UNTIL_PLAYED) {
        return state->seats[SIDE_BLUE].elixir >= rules->cards[lesson->card].cost * ELIXIR;
    }
    return lesson->until == UNTIL_NEXT;
}

const char *tutorial_veto(const Lesson *lesson, const SimState *state, const Command *play) {
    if (lesson == NULL || lesson->until == UNTIL_CROWN) {
        return NULL;
    }
    if (lesson->until != UNTIL_PLAYED) {
        return lesson->until == UNTIL_NEXT ? "press Next first" : "just watch for now";
    }
    if (state->seats[SIDE_BLUE].deck[play->play.deck_index] != lesson->card) {
        return "play the marked card";
    }
    const Cell cell = play->play.cell;
    const CellRect cells = lesson->cells;
    const bool inside = cell.x >= cells.x && cell.x < cells.x + cells.width && cell.y >= cells.y &&
                        cell.y < cells.y + cells.height;
    return inside ? NULL : "play it on the marked cells";
}
