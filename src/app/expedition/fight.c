// A run's battle or puzzle, as a script for the battle screen.
#include <stdlib.h>
#include <string.h>

#include "app/route.h"
#include "base/utf8.h"
#include "content/puzzle.h"
#include "terms.h"

enum {
    LANDING_TICKS = 10
};

typedef struct {
    Journey *journey;
    Run run; // as it stood before: the journey's moves on when the battle is counted
    StopWords words;
    const Puzzle *puzzle; // or NULL
    bool started;
    Message occasion;
    FoeRelicWords foe_relics;
    Message own_relics[MAX_RUN_RELICS]; // their names
    Note notes[MAX_TERMS + MAX_RUN_RELICS];
} Fight;

static void tick(App *app, void *context, Match *match) {
    (void)app;
    const Fight *fight = context;
    fight_script(fight->journey->book, &fight->run, match);
}

static void proceed(App *app, void *context, Match *match) {
    (void)app;
    (void)match;
    ((Fight *)context)->started = true;
}

// The push lands, and can then be studied for as long as the player likes.
static void prompt_puzzle(Fight *fight, const Match *match, ScriptOverlay *overlay) {
    const SimState *state = match_state(match);
    fight->started = fight->started || state->seats[SIDE_BLUE].plays > 0;
    if (fight->started) {
        (void)snprintf(overlay->prompt, sizeof overlay->prompt,
                       "Tower health lost: %d of %d allowed",
                       (int)puzzle_damage(match_rules(match), state), (int)fight->puzzle->allowed);
    } else {
        (void)snprintf(overlay->prompt, sizeof overlay->prompt, "%.160s\n%.90s",
                       fight->words.about.text, fight->words.goal.text);
        overlay->hold = state->tick >= LANDING_TICKS;
        overlay->button = "Start";
    }
}

static const char *word_onward(const Run *run) {
    if (run_is_over(run)) {
        return "See how far you came";
    }
    return run->phase == RUN_AT_PRIZE ? "Choose your prize" : "Back to the map";
}

static void word_ending(const Fight *fight, const Match *match, bool won, ScriptOverlay *overlay) {
    const Run *run = fight->journey->run;
    const Message aftermath = aftermath_words(&fight->run, run);
    overlay->won = won;
    overlay->onward = word_onward(run);
    utf8_copy_clean(overlay->detail, sizeof overlay->detail, aftermath.text);
    for (char *stop = overlay->detail; (stop = strstr(stop, ". ")) != NULL;) {
        stop[1] = '\n'; // a line for each sentence
    }
    if (fight->puzzle != NULL) {
        overlay->ended = true;
        utf8_copy_clean(overlay->title, sizeof overlay->title, won ? "SOLVED" : "NOT QUITE");
    }
    if (fight->puzzle != NULL && !won) {
        (void)snprintf(overlay->detail, sizeof overlay->detail, "%.80s\n%.80s\nHint: %s",
                       puzzle_failure(fight->puzzle, match_rules(match), match_state(match)).text,
                       aftermath.text, fight->puzzle->hint);
    }
}

static void fill_overlay(App *app, void *context, const Match *match, ScriptOverlay *overlay) {
    (void)app;
    Fight *fight = context;
    Journey *journey = fight->journey;
    const Outcome outcome = fight_end(journey->book, &fight->run, match).outcome;
    if (outcome != OUTCOME_OPEN) {
        logbook_end_fight(journey->logbook, journey->slot, match);
        word_ending(fight, match, outcome == OUTCOME_WON, overlay);
    } else if (fight->puzzle != NULL) {
        prompt_puzzle(fight, match, overlay);
    }
}

void fight_push(Journey *journey, Match *match, const char *path) {
    const Run *run = journey->run;
    Fight *fight = malloc(sizeof *fight);
    if (fight == NULL) {
        app_toast(journey->app, TOAST_BAD, "Out of memory.");
        match_destroy(match);
        return;
    }
    *fight = (Fight){.journey = journey,
                     .run = *run,
                     .words = stop_words(journey->book, run, run_stop(run)),
                     .puzzle = fight_puzzle(journey->book, run),
                     .started = match_state(match)->tick > LANDING_TICKS};
    fight->occasion =
        message_of("%s · %s", stop_kind_name(run_stop(run)->kind), fight->words.name.text);
    int32_t count = terms_list(journey->book, &fight->words, &fight->foe_relics, fight->notes);
    const int32_t own = fight->puzzle == NULL ? list_relic_notes(journey, &fight->notes[count]) : 0;
    for (int32_t i = 0; i < own; i++) {
        fight->own_relics[i] = message_of("Your %s", fight->notes[count].name);
        fight->notes[count++].name = fight->own_relics[i].text;
    }
    const BattleScript script = {
        .context = fight,
        .tick = tick,
        .fill_overlay = fill_overlay,
        .proceed = fight->puzzle != NULL ? proceed : NULL,
        .release = free,
        .leave_label = "Save and leave",
        .surrender_cost = "That ends the whole run, for good. To stop for now, choose Save and "
                          "leave instead.",
        .occasion = fight->occasion.text,
        .notes = fight->notes,
        .note_count = count,
    };
    app_open(journey->app, (Route){.to = ROUTE_BATTLE, .battle = {match, path, &script}});
}
