// Work that may take long, such as playing through a log whose rules make each tick slow. It is
// done in slices between frames, so that the window answers.
#ifndef APP_WAIT_H
#define APP_WAIT_H

#include "app/app.h"

// One frame's share of the processor. A step that has begun is never cut short.
typedef struct {
    int64_t end_us;
} Slice;

Slice slice_start(const App *app);
bool slice_is_spent(Slice slice);

typedef struct {
    const char *title; // not copied
    void *context;
    bool (*step)(void *context); // false when no work is left
    Percent (*progress)(const void *context);
    void (*done)(App *app, void *context);      // the dialog has been popped; it may change screens
    void (*cancelled)(App *app, void *context); // likewise; may be NULL
    void (*release)(void *context);             // last, and also when the game quits; may be NULL
} Task;

// A short task is done on return. A long one goes on under a dialog with its progress and Cancel.
void wait_for(App *app, const Task *task);

// That dialog. Returns true when the player cancels.
bool wait_dialog(Ui *ui, const char *title, Percent progress);

#endif
