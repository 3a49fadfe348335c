// The parts of a window.
#ifndef PLATFORM_WINDOW_INTERNAL_H
#define PLATFORM_WINDOW_INTERNAL_H

#include <SDL.h>

#include "gfx/viewport.h"
#include "platform/fonts.h"
#include "platform/window.h"

typedef struct {
    SDL_GameController *controller; // NULL for a free slot
    SDL_JoystickID id;
    bool pressed[PAD_BUTTON_COUNT];  // by the button itself
    bool leaning[PAD_BUTTON_COUNT];  // by the stick
    bool reported[PAD_BUTTON_COUNT]; // as down
    int64_t repeat_ms[PAD_BUTTON_COUNT];
} Pad;

typedef struct {
    bool down;
    SDL_TouchID device;
    SDL_FingerID id;
} Finger;

// Does the caller's work on a thread of its own while the system holds the main one.
typedef struct {
    SDL_Thread *thread;
    SDL_mutex *working;
    SDL_atomic_t blocked_call; // a number for each call that may block; 0 between them
    SDL_atomic_t stopping;
    int calls;
    void (*work)(void *context);
    void *context;
} BlockedPump;

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer; // NULL where the window's own surface is drawn on
    SDL_Texture *texture;   // the renderer's copy of the frame
    Fonts *fonts;
    Composer *composer;
    Viewport viewport;
    int32_t shown_margin; // of the last canvas, which may have been drawn before a resize
    Point pixels;         // the size of what is drawn
    Point points; // the size in the units of mouse events, which on HiDPI are larger than pixels
    bool repaint; // the system may have lost what was shown
    bool hidden;
    bool accepts_text;

    int64_t now_ms;
    Point mouse;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    char *dropped_path;
    Finger fingers[MAX_POINTERS];
    Pad pads[MAX_PADS];
    int64_t pad_in_use_until_ms;
    BlockedPump blocked_pump;
};

// Chooses how the pixels reach the window. If there is no way, SDL_GetError says why.
bool present_open(Window *window);
void present_close(Window *window);

// Reads the window's size anew.
void window_measure(Window *window);

// Each returns true if it made an event.
bool pads_translate(Window *window, const SDL_Event *source, InputEvent *event);
bool pads_next_change(Window *window, InputEvent *event);
void pads_close(Window *window);

// Around a call that may block.
void blocked_pump_expect_block(BlockedPump *pump);
void blocked_pump_end_block(BlockedPump *pump);
void blocked_pump_stop(BlockedPump *pump);

#endif
