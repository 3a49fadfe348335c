// A file or a folder that is dropped on the window.
#include "app/route.h"
#include "frame.h"

// Nothing is lost by closing them all.
static bool shows_only_menus(const App *app) {
    bool menus = app->online == NULL;
    for (int32_t i = 0; i < app->frame->depth; i++) {
        const OpenScreen *open = &app->frame->stack[i];
        const Screen *screen = open->screen;
        menus = menus && !screen->shows_match && !screen->overlay &&
                (screen->has_unsaved_work == NULL || !screen->has_unsaved_work(open->state));
    }
    return menus;
}

static void take_mod(App *app, const char *path) {
    if (!shelf_is_open(app) && !shows_only_menus(app)) {
        app_toast(app, TOAST_BAD, "%s, and drop the mod again.",
                  app->online != NULL ? "Leave the room" : "Finish here first");
        return;
    }
    if (!shelf_is_open(app)) {
        app_go_home(app);
    }
    app_open(app, (Route){.to = ROUTE_MODS, .path = path});
}

void drop_take(App *app, const char *path) {
    if (mod_may_be_at(path)) {
        take_mod(app, path);
    } else if (app->online != NULL) {
        app_toast(app, TOAST_BAD, "Leave the room before you open a replay.");
    } else {
        app_open(app, (Route){.to = ROUTE_REPLAY, .source = {.path = path, .outside = true}});
    }
}
