// The frame's own part of an App.
#ifndef APP_FRAME_FRAME_H
#define APP_FRAME_FRAME_H

#include "app/driver.h"
#include "app/outfit.h"
#include "gfx/ui_host.h"
#include "shelf.h"

enum {
    MAX_SCREENS = 16,
    MAX_CHANGES = 16,
    MAX_ALERTS = 4, // further ones become toasts
};

typedef struct {
    const Screen *screen;
    void *state;
    Ui *ui;
    bool entered;
    bool covered; // since it last was on top

    // Both are held. The first is that of the screen below, as it was when this one opened.
    Outfit *room, *looks;
    bool has_looks; // otherwise those of a screen below, or of the room
} OpenScreen;

// What the room in app->online plays with.
typedef struct {
    const void *screen; // the state of the first that wore it, with which the visit ends
    PackStage stage;
    Outfit *outfit;
} RoomVisit;

typedef enum {
    CHANGE_PUSH,
    CHANGE_POP,
    CHANGE_HOME,
} ChangeKind;

typedef struct {
    ChangeKind kind;
    OpenScreen opened;
} Change;

typedef struct {
    char title[TITLE_SIZE];
    Message message;
} Alert;

typedef struct {
    Point at;
    int64_t double_until_ms;
    uint64_t page;
} Click;

typedef struct {
    Content *content;
    Art *art;
    struct SoundBank *sounds; // may be NULL in a game without sound
} LoadedData;

typedef struct AppFrame {
    Content *content;
    Art *art;
    struct SoundBank *sounds;
    bool silent;
    ModKeeper mods;

    int32_t depth;
    OpenScreen stack[MAX_SCREENS];
    int32_t running; // the screen whose outfit the App points to; between callbacks, the top one
    RoomVisit visit;
    int32_t change_count;
    Change changes[MAX_CHANGES];
    bool unsettled; // the top screen's widgets have not been listed since something changed

    bool key_opened_field; // the last event was a key, and what it types is not meant for the field

    Click last_click;
    uint32_t page_turns;

    UiShared shared;
    Ui *alert_ui;
    int32_t alert_count;
    Alert alerts[MAX_ALERTS];
    Toasts toasts;

    bool unsaved;     // the profile was, at the last look
    int64_t retry_ms; // when to try again
    bool quit_waits;  // for a save, or for the player to give it up

    uint64_t seed;
    int32_t pad_count;
    char key_labels[KEY_COUNT][KEY_NAME_SIZE];
    char clipboard[CLIPBOARD_SIZE];
    bool done;
    bool failed;
    bool wrong_usage;
    Error failure;
    int32_t margin;
    Canvas canvas;
} AppFrame;

// Carries out the changes that were asked for. Afterwards there is a top screen, and it has been
// entered; or memory has run out, and this returns NULL.
OpenScreen *stack_settle(App *app);

// Lets each covered screen run, and closes those above one that asks for it.
void stack_update_covered(App *app);

// Asks the top screen.
bool stack_holds_quit(App *app);

// Closes every screen, and forgets the changes that were asked for.
void stack_clear(App *app);

// wearing.c: points the App at the outfit of the screen at this index, or with -1 at the player's
// own. The mixer follows the top screen.
void wearing_turn_to(App *app, int32_t index);

// After the stack has grown or shrunk by one.
void wearing_note_push(App *app);
void wearing_note_pop(App *app, const OpenScreen *closed);

// data.c: loads all that the window needs at once, or nothing. `faults` starts empty.
bool loaded_open(LoadedData *data, DataSource source, bool silent, Faults *faults);
void loaded_free(LoadedData *data);

// Makes it the player's own, and tells the open screens, which must all have `content_changed`.
void loaded_adopt(App *app, LoadedData data);

// drop.c: opens a replay or takes in a mod.
void drop_take(App *app, const char *path);

// clicks.c: call it with every event. True for the rest of a double click whose page has gone.
bool clicks_is_stray(App *app, const InputEvent *event);

// saving.c: tells the player what the profile has to say, and tries failed saves again.
void saving_update(App *app);

// After the last screen has closed.
void saving_finish(App *app);

// quit.c: the dialog that is up while `quit_waits`.
void quit_list_dialog(App *app, Ui *ui);

#endif
