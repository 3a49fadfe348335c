// The whole game without a window, for tests: a scratch profile, a clock that only the test moves,
// and a player's hands. Nothing is searched for on the network.
#ifndef TESTS_APP_APP_RIG_H
#define TESTS_APP_APP_RIG_H

#include "app/driver.h"
#include "gfx/canvas_rig.h"
#include "match/match.h"
#include "replay/summary.h"
#include "support/scratch.h"

typedef struct {
    App *app;
    Scratch scratch; // the profile is its "profile"
    int64_t now_ms;
    bool audible; // from its next restart on, it has a mixer
} Rig;

// Seed 1, no sound. The first frame opens the title, unless the test has opened a screen.
Rig rig_open(void);
Rig rig_at(const char *entry); // and this entry of the title is clicked
void rig_close(Rig *rig);

// Quits, and starts again on the same profile.
void rig_restart(Rig *rig);

// Updates in frames of 1/30 s, without drawing.
void rig_run_ms(Rig *rig, int32_t milliseconds);

// Each of these ends with an update in which no time passes.
void rig_send(Rig *rig, InputEvent event);
void rig_key(Rig *rig, Key key); // down and up
void rig_control(Rig *rig, char letter);
void rig_pad(Rig *rig, int32_t pad, PadButton button);
void rig_type(Rig *rig, const char *text);
void rig_point_at(Rig *rig, Point at);
void rig_click(Rig *rig, Point at);
void rig_click_again(Rig *rig, Point at); // without moving: the second of a double click

// The middle of the topmost place where this text is drawn. Fails the test if there is none.
Point rig_find_text(Rig *rig, const char *text);
void rig_click_text(Rig *rig, const char *text);

bool rig_shows(Rig *rig, const char *text);
bool rig_draws(Rig *rig, const char *text); // also in small letters, or under a dialog
bool rig_wing_shows(Rig *rig, Wing wing, const char *text);

// These print the screen when they fail.
void rig_expect(Rig *rig, const char *text);
void rig_expect_screen(Rig *rig, const char *name);
void rig_run_until(Rig *rig, const char *text); // for at most 70 s

// Fails unless a controller can get from the focus to every widget of the page or its dialog.
void rig_assert_all_within_reach(Rig *rig);
void rig_focus_text(Rig *rig, const char *text);

// Restarts in the middle of an offline battle, and reads the file that Continue then offers.
LogSummary rig_leave_match(Rig *rig);

// Their names by seat, with commas.
Message rig_players(const LogHeader *header);

// Records the match in the profile's library and destroys it. Returns its file.
OsPath rig_shelve(Rig *rig, Match *match);

#endif
