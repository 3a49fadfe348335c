#include "support/pupil.h"

#include "support/testing.h"

static Cell aimed_cell(CellRect cells, PupilAim aim) {
    if (aim == PUPIL_CENTRE) {
        return (Cell){cells.x + cells.width / 2, cells.y + cells.height / 2};
    }
    const bool right = aim == PUPIL_TOP_RIGHT || aim == PUPIL_BOTTOM_RIGHT;
    const bool bottom = aim == PUPIL_BOTTOM_LEFT || aim == PUPIL_BOTTOM_RIGHT;
    return (Cell){cells.x + (right ? cells.width - 1 : 0),
                  cells.y + (bottom ? cells.height - 1 : 0)};
}

static void play_what_is_allowed(const Lesson *lesson, const Rules *rules, const SimState *state,
                                 Cell cell, CommandList *commands) {
    for (int32_t index = 0; index < MAX_DECK; index++) {
        const Command play = {.kind = COMMAND_PLAY, .play = {index, cell}};
        if (tutorial_veto(lesson, state, &play) == NULL &&
            sim_check(rules, state, &play) == REFUSAL_NONE) {
            command_list_add(commands, play);
            return;
        }
    }
}

static void step(const Rules *rules, const CommandList *commands, Schooling *schooling) {
    static EventList events;
    sim_step(rules, &schooling->state, commands, &events);
    chronicle_add(&schooling->chronicle, rules, &schooling->state, &events);
    for (int32_t i = 0; i < events.count; i++) {
        assert_int_not_equal(events.items[i].kind, EVENT_REFUSED);
    }
    assert_int_not_equal(schooling->state.phase, PHASE_OVER);
}

void pupil_follow(const Tutorial *tutorial, const Rules *rules, PupilAim aim,
                  Schooling *schooling) {
    const SimState *state = &schooling->state;
    const SimSetup setup = venue_setup(tutorial->venue, &tutorial->deck);
    sim_start(rules, &setup, &schooling->state);
    chronicle_start(&schooling->chronicle, rules, state);
    TutorialRun run = {0};
    Cell last = {0};
    int32_t begun = 0;
    int32_t plays_owed = 0;
    while (true) {
        CommandList commands = {0};
        tutorial_tick(tutorial, &run, rules, state, &commands);
        const Lesson *lesson = tutorial_lesson(tutorial, &run);
        if (lesson == NULL) {
            break;
        }
        for (; begun <= run.lesson; begun++) {
            schooling->elixir[begun] = state->seats[SIDE_BLUE].elixir;
            plays_owed += tutorial->lessons[begun].until == UNTIL_PLAYED;
        }
        const bool held = tutorial_holds(tutorial, &run, rules, state);
        if (held && lesson->until == UNTIL_NEXT) {
            tutorial_next(&run, state);
            continue;
        }
        last = lesson->until == UNTIL_PLAYED ? aimed_cell(lesson->cells, aim) : last;
        play_what_is_allowed(lesson, rules, state, last, &commands);
        assert_true(!held || commands.count > 0);
        plays_owed -= held;
        step(rules, &commands, schooling);
    }
    assert_int_equal(plays_owed, 0);
    assert_int_equal(state->armies[SIDE_RED].crowns, 0);
}
