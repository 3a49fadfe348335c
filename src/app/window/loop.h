// The main loop: joins an App to a window, a speaker and the clock.
#ifndef APP_WINDOW_LOOP_H
#define APP_WINDOW_LOOP_H

#include "app/driver.h"
#include "platform/audio.h"
#include "platform/window.h"

enum {
    FRAMES_PER_SECOND = 60
};

typedef struct {
    App *app;
    Window *window;
    Audio *audio;
    int64_t frames;
    int64_t next_frame_us;
    bool size_given;         // by --cell
    bool fullscreen_setting; // as it was when last followed
} Loop;

// `cell` is as for window_open. The Loop must stay where it is until loop_close.
bool loop_open(Loop *loop, App *app, int32_t cell, Error *error);
void loop_close(Loop *loop);

// The events so far, then the update, then the picture: so a click shows in the same frame.
void loop_frame(Loop *loop, int64_t now_ms);

// Sleeps until the next frame is due, and returns for how many milliseconds it meant to.
int32_t loop_rest(Loop *loop);

// Until the player quits or the process is asked to stop. False if it ended in app_fail.
bool loop_run(Loop *loop, Error *error);

#endif
