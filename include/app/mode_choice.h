// Picking a mode and one of its arenas.
#ifndef APP_MODE_CHOICE_H
#define APP_MODE_CHOICE_H

#include "app/app.h"

typedef struct {
    int32_t mode;
    int32_t arena;
} ModeChoice;

// By their ids, as flags give them. What the rules lack gives the first mode, or the mode's first
// arena.
ModeChoice mode_choice_named(const Rules *rules, const char *mode, const char *arena);

// For the menus: the last that was chosen, or else the mode's menu arena.
ModeChoice mode_choice_current(const App *app);

typedef enum {
    MODE_TIP_ABOUT,
    MODE_TIP_LIST, // of all the modes, for a page that describes the chosen one itself
} ModeTip;

// Two steppers, in four rows from the top of `box`. True when one is turned. Another mode starts on
// its menu arena.
bool mode_choice_steppers(const Rules *rules, Ui *ui, Box box, ModeTip tip, ModeChoice *choice);

// The same for the menus, which remember the choice.
bool mode_choice_widget(App *app, const Rules *rules, Ui *ui, Box box, ModeTip tip,
                        ModeChoice *choice);

#endif
