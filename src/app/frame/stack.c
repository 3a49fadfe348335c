// The stack of screens.
#include <stdlib.h>
#include <string.h>

#include "app/route.h"
#include "frame.h"

static bool ask_for(App *app, Change change) {
    AppFrame *frame = app->frame;
    if (frame->change_count == MAX_CHANGES) {
        return false;
    }
    frame->changes[frame->change_count++] = change;
    return true;
}

void *app_push(App *app, const Screen *screen) {
    AppFrame *frame = app->frame;
    const OpenScreen opened = {.screen = screen,
                               .state = calloc(1, screen->state_size + 1),
                               .ui = ui_create(&frame->shared)};
    const bool has_room = frame->depth + frame->change_count < MAX_SCREENS;
    if (opened.state != NULL && opened.ui != NULL && has_room &&
        ask_for(app, (Change){CHANGE_PUSH, opened})) {
        return opened.state;
    }
    free(opened.state);
    ui_destroy(opened.ui);
    app_toast(app, TOAST_BAD,
              has_room ? "Out of memory." : "Too many screens are open. Go back first.");
    return NULL;
}

void app_pop(App *app) {
    ask_for(app, (Change){.kind = CHANGE_POP});
}

void app_go_home(App *app) {
    ask_for(app, (Change){.kind = CHANGE_HOME});
}

const char *app_screen_name(const App *app) {
    const AppFrame *frame = app->frame;
    return frame->depth > 0 ? frame->stack[frame->depth - 1].screen->name : "";
}

static bool has_unsaved_work(const OpenScreen *open) {
    return open->screen->has_unsaved_work != NULL && open->screen->has_unsaved_work(open->state);
}

bool app_has_unsaved_work(const App *app) {
    const AppFrame *frame = app->frame;
    return frame->depth > 0 && has_unsaved_work(&frame->stack[frame->depth - 1]);
}

static void close_top(App *app) {
    AppFrame *frame = app->frame;
    if (frame->depth == 0) {
        return;
    }
    const OpenScreen top = frame->stack[--frame->depth];
    if (top.screen->leave != NULL) {
        top.screen->leave(app, top.state);
    }
    wearing_note_pop(app, &top);
    ui_destroy(top.ui);
    free(top.state);
}

static void apply_changes(App *app) {
    AppFrame *frame = app->frame;
    for (int32_t i = 0; i < frame->change_count; i++) {
        const Change *change = &frame->changes[i];
        if (change->kind == CHANGE_POP) {
            close_top(app);
        }
        while (change->kind == CHANGE_HOME && frame->depth > 0 &&
               strcmp(app_screen_name(app), "title") != 0) {
            close_top(app);
        }
        if (change->opened.screen != NULL) {
            if (frame->depth > 0) {
                frame->stack[frame->depth - 1].covered = true;
            }
            frame->stack[frame->depth++] = change->opened;
            wearing_note_push(app);
        }
        frame->unsettled = true;
        app_ignore_second_click(app);
    }
    frame->change_count = 0;
}

static void wake(App *app, OpenScreen *top) {
    void (*callback)(App *, void *) = NULL;
    if (!top->entered) {
        callback = top->screen->enter;
    } else if (top->covered) {
        callback = top->screen->resume;
    }
    top->entered = true;
    top->covered = false;
    if (callback != NULL) {
        callback(app, top->state);
    }
}

OpenScreen *stack_settle(App *app) {
    AppFrame *frame = app->frame;
    do {
        apply_changes(app);
        if (frame->depth > 0) {
            wake(app, &frame->stack[frame->depth - 1]);
        } else {
            app_open(app, (Route){.to = ROUTE_TITLE});
        }
    } while (frame->change_count > 0);
    if (frame->depth > 0) {
        return &frame->stack[frame->depth - 1];
    }
    error_set(&frame->failure, "out of memory");
    frame->failed = frame->done = true;
    return NULL;
}

void stack_update_covered(App *app) {
    const AppFrame *frame = app->frame;
    for (int32_t i = 0; i < frame->depth - 1 && frame->change_count == 0; i++) {
        const OpenScreen *open = &frame->stack[i];
        wearing_turn_to(app, i);
        if (open->entered && open->screen->underneath != NULL &&
            open->screen->underneath(app, open->state)) {
            for (int32_t top = frame->depth - 1; top > i && !has_unsaved_work(&frame->stack[top]);
                 top--) {
                app_pop(app);
            }
        }
    }
    wearing_turn_to(app, frame->depth - 1);
}

bool stack_holds_quit(App *app) {
    const OpenScreen *top = stack_settle(app);
    app->frame->unsettled = true;
    return top != NULL && top->screen->holds_quit != NULL &&
           top->screen->holds_quit(app, top->state);
}

void stack_clear(App *app) {
    apply_changes(app);
    while (app->frame->depth > 0) {
        close_top(app);
    }
}
