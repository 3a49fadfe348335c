// One puzzle, as a script for the battle screen.
#ifndef APP_CAMPAIGN_PUZZLE_BATTLE_H
#define APP_CAMPAIGN_PUZZLE_BATTLE_H

#include "script.h"

// `campaign` and `selected` belong to the list below the battle, which outlives it. Plays the
// selected puzzle, or with `show_answer` its solution. "Next puzzle" moves the selection on.
void puzzle_battle_open(App *app, const Campaign *campaign, int32_t *selected, bool show_answer);

bool puzzle_is_solved(const App *app, const Puzzle *puzzle);

// "Use 5 elixir. Lose at most 200 health."
void puzzle_word_goal(const Puzzle *puzzle, char goal[TITLE_SIZE]);

#endif
