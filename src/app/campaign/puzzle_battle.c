#include "puzzle_battle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "content/puzzle.h"

enum {
    LANDING_TICKS = 10
};

typedef struct {
    const Campaign *campaign;
    int32_t *selected;
    const Puzzle *puzzle;
    bool show_answer;
    bool started;
    bool solved;
} Attempt;

bool puzzle_is_solved(const App *app, const Puzzle *puzzle) {
    return profile_has_reached(app->profile, milestone_of("puzzle", puzzle->id).text);
}

void puzzle_word_goal(const Puzzle *puzzle, char goal[TITLE_SIZE]) {
    if (puzzle->allowed == 0) {
        (void)snprintf(goal, TITLE_SIZE, "Use %d elixir. Lose no tower health.", puzzle->elixir);
    } else {
        (void)snprintf(goal, TITLE_SIZE, "Use %d elixir. Lose at most %d health.", puzzle->elixir,
                       puzzle->allowed);
    }
}

static void tick(App *app, void *context, Match *match) {
    (void)app;
    const Attempt *attempt = context;
    CommandList commands = {0};
    puzzle_commands(attempt->puzzle, attempt->show_answer ? &attempt->puzzle->solution : NULL,
                    match_state(match)->tick, &commands);
    script_submit(match, &commands);
}

static void proceed(App *app, void *context, Match *match) {
    (void)app;
    (void)match;
    ((Attempt *)context)->started = true;
}

static bool has_next(const Attempt *attempt) {
    return *attempt->selected + 1 < attempt->campaign->puzzle_count;
}

static void word_ending(const Attempt *attempt, const Match *match, ScriptOverlay *overlay) {
    const int32_t damage = puzzle_damage(match_rules(match), match_state(match));
    const char *title = "NOT QUITE";
    overlay->ended = true;
    overlay->won = attempt->solved;
    overlay->onward = "Show me";
    utf8_copy_clean(overlay->detail, sizeof overlay->detail, attempt->puzzle->hint);
    if (attempt->show_answer) {
        title = "ONE WAY";
        overlay->onward = NULL;
    } else if (attempt->solved) {
        title = "SOLVED";
        overlay->onward = has_next(attempt) ? "Next puzzle" : NULL;
        (void)snprintf(
            overlay->detail, sizeof overlay->detail,
            damage == 0 ? "Not a scratch on your towers." : "Your towers lost %d health.", damage);
    } else {
        (void)snprintf(overlay->detail, sizeof overlay->detail, "%.80s\nHint: %s",
                       puzzle_failure(attempt->puzzle, match_rules(match), match_state(match)).text,
                       attempt->puzzle->hint);
    }
    utf8_copy_clean(overlay->title, sizeof overlay->title, title);
}

static void fill_overlay(App *app, void *context, const Match *match, ScriptOverlay *overlay) {
    (void)app;
    Attempt *attempt = context;
    const Puzzle *puzzle = attempt->puzzle;
    const SimState *state = match_state(match);
    const int32_t damage = puzzle_damage(match_rules(match), state);
    const PuzzleVerdict verdict = puzzle_verdict(puzzle, match_rules(match), state);
    attempt->started = attempt->started || state->seats[SIDE_BLUE].plays > 0;
    attempt->solved = verdict == PUZZLE_SOLVED;
    if (verdict != PUZZLE_OPEN) {
        word_ending(attempt, match, overlay);
    } else if (attempt->show_answer) {
        utf8_copy_clean(overlay->prompt, sizeof overlay->prompt, puzzle->hint);
    } else if (attempt->started) {
        (void)snprintf(overlay->prompt, sizeof overlay->prompt,
                       "Tower health lost: %d of %d allowed", damage, puzzle->allowed);
    } else {
        // The push lands, and can then be studied for as long as the player likes.
        char goal[TITLE_SIZE];
        puzzle_word_goal(puzzle, goal);
        (void)snprintf(overlay->prompt, sizeof overlay->prompt, "%.200s\n%s", puzzle->about, goal);
        overlay->hold = state->tick >= LANDING_TICKS;
        overlay->button = "Start";
    }
}

static const char *veto(void *context, const Match *match, const Command *play) {
    (void)match;
    (void)play;
    return ((const Attempt *)context)->show_answer ? "just watch for now" : NULL;
}

static void ended(App *app, void *context, const Match *match, const ScriptOverlay *overlay) {
    (void)match;
    (void)overlay;
    const Attempt *attempt = context;
    if (attempt->solved && !attempt->show_answer) {
        profile_reach(app->profile, milestone_of("puzzle", attempt->puzzle->id).text);
    }
}

static void onward(App *app, void *context) {
    const Attempt *attempt = context;
    *attempt->selected += attempt->solved && has_next(attempt);
    puzzle_battle_open(app, attempt->campaign, attempt->selected, !attempt->solved);
}

static void again(App *app, void *context) {
    const Attempt *attempt = context;
    puzzle_battle_open(app, attempt->campaign, attempt->selected, false);
}

void puzzle_battle_open(App *app, const Campaign *campaign, int32_t *selected, bool show_answer) {
    const Puzzle *puzzle = &campaign->puzzles[*selected];
    Rules *rules = script_allocate(app, sizeof *rules);
    Attempt *attempt = rules == NULL ? NULL : script_allocate(app, sizeof *attempt);
    if (attempt != NULL) {
        *attempt = (Attempt){.campaign = campaign, .puzzle = puzzle, .show_answer = show_answer};
        attempt->selected = selected;
        *rules = *app->rules;
        puzzle_bend_rules(puzzle, rules);
        const BattleScript script = {
            .context = attempt,
            .tick = tick,
            .fill_overlay = fill_overlay,
            .veto = veto,
            .proceed = proceed,
            .ended = ended,
            .onward = onward,
            .again = again,
            .release = free,
            .leave_label = "Back to the puzzles",
        };
        LogHeader header = {.setup = venue_setup(puzzle->venue, &puzzle->hand),
                            .kind = MATCH_PUZZLE};
        memcpy(header.stage, puzzle->id, sizeof header.stage);
        script_open_battle(app, rules, header, puzzle->name, &script);
    }
    free(rules);
}
