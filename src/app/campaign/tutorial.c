// The tutorial, as a script for the battle screen.
#include "content/tutorial.h"

#include <stdlib.h>

#include "app/openers.h"
#include "base/utf8.h"
#include "script.h"

enum {
    SAYING_TICKS = 7 * TICKS_PER_SECOND // then a lesson that runs on gets out of the way
};

typedef struct {
    Tutorial tutorial;
    TutorialRun run;
} Course;

static void tick(App *app, void *context, Match *match) {
    (void)app;
    Course *course = context;
    CommandList commands = {0};
    tutorial_tick(&course->tutorial, &course->run, match_rules(match), match_state(match),
                  &commands);
    script_submit(match, &commands);
}

static void proceed(App *app, void *context, Match *match) {
    tutorial_next(&((Course *)context)->run, match_state(match));
    tick(app, context, match);
}

static void fill_overlay(App *app, void *context, const Match *match, ScriptOverlay *overlay) {
    (void)app;
    const Course *course = context;
    const SimState *state = match_state(match);
    const Lesson *lesson = tutorial_lesson(&course->tutorial, &course->run);
    overlay->onward = "To the ladder";
    if (lesson == NULL) {
        overlay->ended = true;
        overlay->won = true;
        utf8_copy_clean(overlay->title, sizeof overlay->title, "WELL DONE");
        utf8_copy_clean(overlay->detail, sizeof overlay->detail, course->tutorial.farewell);
        return;
    }
    overlay->hold = tutorial_holds(&course->tutorial, &course->run, match_rules(match), state);
    const bool waits = lesson->until == UNTIL_NEXT || lesson->until == UNTIL_PLAYED;
    if (waits || state->tick - course->run.began < SAYING_TICKS) {
        utf8_copy_clean(overlay->prompt, sizeof overlay->prompt, lesson->say);
    }
    overlay->button = overlay->hold && lesson->until == UNTIL_NEXT ? "Next" : NULL;
    overlay->card = lesson->card;
    overlay->cells = lesson->cells;
    overlay->elixir = lesson->show_elixir;
}

static const char *veto(void *context, const Match *match, const Command *play) {
    const Course *course = context;
    return tutorial_veto(tutorial_lesson(&course->tutorial, &course->run), match_state(match),
                         play);
}

static void ended(App *app, void *context, const Match *match, const ScriptOverlay *overlay) {
    (void)context;
    if (overlay->won || match_state(match)->result == RESULT_BLUE) {
        profile_reach(app->profile, "tutorial");
    }
}

static void onward(App *app, void *context) {
    (void)context;
    app_open(app, (Route){.to = ROUTE_LADDER});
}

static void again(App *app, void *context) {
    (void)context;
    app_open(app, (Route){.to = ROUTE_TUTORIAL});
}

static void start(App *app, const Tutorial *tutorial) {
    Course *course = script_allocate(app, sizeof *course);
    if (course == NULL) {
        return;
    }
    course->tutorial = *tutorial;
    const BattleScript script = {
        .context = course,
        .tick = tick,
        .fill_overlay = fill_overlay,
        .veto = veto,
        .proceed = proceed,
        .ended = ended,
        .onward = onward,
        .again = again,
        .release = free,
        .leave_label = "Skip the tutorial",
    };
    const LogHeader header = {.setup = venue_setup(tutorial->venue, &tutorial->deck),
                              .kind = MATCH_TUTORIAL};
    script_open_battle(app, app->rules, header, tutorial->name, &script);
}

void tutorial_open(App *app) {
    Campaign *campaign = campaign_open(app);
    if (campaign != NULL && campaign->tutorial.lesson_count == 0) {
        app_toast(app, TOAST_INFO, "This data has no tutorial.");
    } else if (campaign != NULL) {
        start(app, &campaign->tutorial);
    }
    free(campaign);
}
