#include "app/wait.h"

#include "os/clock.h"

enum {
    SLICE_US = 30000,
    UNNOTICED_US = 100000, // so that an ordinary replay opens without a dialog flashing up
    DIALOG_COLUMNS = 40,
};

// The thread's own time, so that a busy machine changes no outcome.
static Slice slice_of(const App *app, int32_t usual_us) {
    return (Slice){os_thread_cpu_us() + (app->step_a_slice ? 0 : usual_us)};
}

Slice slice_start(const App *app) {
    return slice_of(app, SLICE_US);
}

bool slice_is_spent(Slice slice) {
    return os_thread_cpu_us() >= slice.end_us;
}

// Returns true when the task is finished.
static bool work(const Task *task, Slice slice) {
    while (task->step(task->context)) {
        if (slice_is_spent(slice)) {
            return false;
        }
    }
    return true;
}

bool wait_dialog(Ui *ui, const char *title, Percent progress) {
    const Box inside = ui_dialog(ui, title, DIALOG_COLUMNS, 5);
    const Box line = {inside.x, inside.y, inside.width, DOTS};
    ui_progress(ui, line, progress, WHOLE, THEME_GOLD);
    ui_label(ui, box_moved(line, 0, 3 * DOTS / 2), ALIGN_CENTRE, THEME_MUTED, "%d%%",
             (int)progress);
    const Box button = {inside.x + inside.width / 4, inside.y + 3 * DOTS, inside.width / 2,
                        2 * DOTS};
    return ui_button(ui, button, "Cancel") || ui_back(ui);
}

static void update(App *app, void *state) {
    const Task *task = state;
    if (work(task, slice_start(app))) {
        app_pop(app);
        task->done(app, task->context);
    }
}

static void cancel(App *app, const Task *task) {
    if (task->cancelled != NULL) {
        task->cancelled(app, task->context);
    }
}

static bool handle(App *app, void *state, const InputEvent *event) {
    (void)state;
    if (event->kind == INPUT_FILE_DROP) {
        app_toast(app, TOAST_INFO, "Wait for this, or cancel it, and drop the file again.");
    }
    return event->kind == INPUT_FILE_DROP;
}

static void widgets(App *app, void *state, Ui *ui) {
    const Task *task = state;
    if (wait_dialog(ui, task->title, task->progress(task->context))) {
        app_pop(app);
        cancel(app, task);
    }
}

static void release(const Task *task) {
    if (task->release != NULL) {
        task->release(task->context);
    }
}

static void leave(App *app, void *state) {
    (void)app;
    release(state);
}

void wait_for(App *app, const Task *task) {
    static const Screen screen = {.name = "wait",
                                  .state_size = sizeof(Task),
                                  .overlay = true,
                                  .leave = leave,
                                  .event = handle,
                                  .update = update,
                                  .widgets = widgets};
    if (work(task, slice_of(app, UNNOTICED_US))) {
        task->done(app, task->context);
        release(task);
        return;
    }
    Task *waiting = app_push(app, &screen);
    if (waiting == NULL) {
        cancel(app, task);
        release(task);
        return;
    }
    *waiting = *task;
}
