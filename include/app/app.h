// The frame that every screen stands on: what they share, and a stack of screens whose top one is
// shown. It knows no window: app/driver.h hands it events and the time, so tests run it as it is.
//
// A screen is one file with a state, some callbacks and an opener, which others reach through
// app/route.h:
//
//     static const Screen options_screen = {
//         .name = "options", .state_size = sizeof(Options), .widgets = list_widgets};
//
//     void options_open(App *app, int32_t tab) {
//         Options *options = app_push(app, &options_screen);
//         if (options != NULL) { options->tab = tab; }
//     }
#ifndef APP_APP_H
#define APP_APP_H

#include "app/actions.h"
#include "content/content.h"
#include "gfx/toast.h"
#include "gfx/ui.h"
#include "online/online.h"
#include "sound/mixer.h"
#include "view/view.h"

#define COLOUR_BLIND_PALETTE "colour_blind" // in the settings
#define SECOND_NAME "Player 2"              // of a friend at this machine, until they give one

typedef struct App App;

// Any callback may be NULL. Only the top screen's are called, but for `underneath` and
// `content_changed`.
typedef struct {
    const char *name;
    size_t state_size;
    bool overlay;     // the screen below is drawn first, though it neither updates nor gets input
    bool type_ahead;  // it wants INPUT_TEXT even while no field has the focus
    bool shows_match; // it chooses its own music, and toasts keep off its foot

    // Before anything else, once the opener has filled the state. It may change screens.
    void (*enter)(App *app, void *state);

    // The screen above it has closed.
    void (*resume)(App *app, void *state);

    // Releases what the state holds. Called once for every app_push that succeeded, even if `enter`
    // never was, and also when the game quits. It must not change screens.
    void (*leave)(App *app, void *state);

    // The player's own content and art have been replaced, whether or not this screen is on top.
    // The old ones last until it returns. It must not change screens. Mods change only while every
    // open screen has this.
    void (*content_changed)(App *app, void *state);

    // Sees each event before the widgets do. Returns true to keep it from them.
    bool (*event)(App *app, void *state, const InputEvent *event);

    // The player has closed the window. True keeps it open, for a question about unsaved work.
    bool (*holds_quit)(App *app, void *state);

    // Closing it now would lose what the player has made.
    bool (*has_unsaved_work)(const void *state);

    // Once a frame, after the events; also while the window is minimised or being dragged, when
    // nothing is drawn.
    void (*update)(App *app, void *state);

    // Once a frame while other screens cover it, after the top one's update. True closes them,
    // down to one with unsaved work.
    bool (*underneath)(App *app, void *state);

    // Once a frame, on a cleared canvas, under the widgets.
    void (*draw)(App *app, void *state, Canvas *canvas);

    // Once a frame after `draw`, and again for each event. It may draw too, on ui_canvas(ui).
    void (*widgets)(App *app, void *state, Ui *ui);
} Screen;

// What the command line asked of every match that this run starts.
typedef struct {
    int32_t port;      // --port, or 0
    int32_t delay;     // ticks, NET_DELAY_FROM_PING, or NONE
    int32_t stop_tick; // --ticks, or NONE
    Discover discover;
    const char *name; // NULL for the profile's
    const char *deck; // a DECK that stands in for the profile's until another is chosen, or NULL
    const char *password; // to host or join with, or NULL
    bool no_spectators;
    bool big_screen; // in a room that is watched
    bool invite;
    const char *server;   // to host on, or NULL
    bool listed;          // there
    RoomFormat play;      // --tournament and --best-of
    int32_t players;      // --players, or 0
    int32_t wait_seconds; // --wait, or 0
} AppOptions;

// The deck that was chosen among a host's cards. The profile keeps the player's own choice.
typedef struct {
    bool chosen;
    int32_t slot; // or NONE
    char preset[ID_SIZE];
} RoomDeck;

struct App {
    // The player's own, or those of the outfit that the running screen wears: see app/outfit.h.
    const Content *content;
    const Rules *rules; // the content's; a match has its own
    const Art *art;
    Profile *profile;
    Online *online; // NULL outside a network game. The frame updates it, and closes it at the end
    Mixer *mixer;   // may be NULL, which every mixer function accepts
    Bindings bindings;
    AppOptions options;
    RoomDeck room_deck;

    int64_t now_ms;   // the one clock that screens read
    int32_t delta_ms; // since the last update; at most 250
    bool hidden;      // minimised: updates go on, drawing does not
    bool keep_awake;  // holds off the screensaver. False again before each update

    // For tests.
    bool step_a_slice; // as if every step of app/wait.h took all of its time
    bool one_clock;    // the network reads `now_ms` too

    struct AppFrame *frame; // the frame's own
};

// Changes take effect in order once the running callback has returned, so its state is safe until
// then. app_push returns the new screen's zeroed state for the opener to fill; or NULL, having
// told the player and changed nothing.
void *app_push(App *app, const Screen *screen);
void app_pop(App *app);     // popping the last screen opens the title
void app_go_home(App *app); // closes everything but the title

// If something cannot be saved the player is asked first, unless a script is waiting or this is the
// second request.
void app_quit(App *app);

// Ends a run that flags started, with `message` on stderr and exit status 1, if a script is waiting
// for its --ticks line. Otherwise shows the message in a dialog over the next screen.
void app_fail(App *app, const char *message);

// The rest of a double click is dropped when its first click changes the screen or the dialog. Call
// this when a click puts something new under the pointer in any other way.
void app_ignore_second_click(App *app);

// Where the mouse or a finger is. Off the canvas while keys or a controller are in use.
Point app_pointer(const App *app);

bool app_has_unsaved_work(const App *app); // on the top screen

// The top screen's name.
const char *app_screen_name(const App *app);

void app_toast(App *app, ToastKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

// A message that stays, over any screen, until the player dismisses it.
void app_alert(App *app, const char *title, const char *text);

// Call after changing profile_settings or `bindings`: applies them, and saves the profile.
void app_save_settings(App *app);

// Hands the settings' volumes to the mixer, without saving.
void app_apply_volumes(App *app);

ViewOptions app_view_options(const App *app);

// From --name, or else the profile's.
const char *app_player_name(const App *app);

// For online_host and the rest: the flags, the name and the profile. The caller adds the deck.
OnlineOptions app_online_options(const App *app, bool skip_lobby);

// Ends the game in app->online, and tells the others.
void app_leave_room(App *app);

// A fresh seed for a match. They follow from --seed, whose value is the first.
uint64_t app_next_seed(App *app);

// What the player's keyboard has printed on the key, such as "Z" for KEY_W in France, or "Space".
const char *app_key_label(const App *app, Key key);

Device app_device(const App *app);
int32_t app_pad_count(const App *app);

#endif
