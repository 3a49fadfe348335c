// SDL's events to the game's.
#include "base/fixed.h"
#include "base/utf8.h"
#include "internal.h"

enum {
    FAR_POINTS = 100000, // a captured mouse can be reported anywhere
    MAX_WHEEL_STEPS = 20,
};

// Under sdl2-compat, SDL 3 reports a pen as a mouse and again as a finger on this device. The mouse
// is the one to keep, as it also hovers and has the pen's button.
static const SDL_TouchID PEN_TOUCH_ID = -2;

static Point mouse_to_dots(const Window *window, int32_t x, int32_t y) {
    const Point pixel = {
        scale_i32(clamp_i32(x, -FAR_POINTS, FAR_POINTS), window->pixels.x, window->points.x),
        scale_i32(clamp_i32(y, -FAR_POINTS, FAR_POINTS), window->pixels.y, window->points.y)};
    return viewport_to_dots(window->viewport, pixel);
}

// A fast mouse reports a thousand times a second, and only its last place in a row matters.
static bool more_motion_follows(void) {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION && next.motion.which != SDL_TOUCH_MOUSEID;
}

static bool translate_motion(Window *window, const SDL_MouseMotionEvent *source,
                             InputEvent *event) {
    if (source->which == SDL_TOUCH_MOUSEID || more_motion_follows()) {
        return false;
    }
    window->mouse = mouse_to_dots(window, source->x, source->y);
    *event = (InputEvent){.kind = INPUT_POINTER_MOVE, .at = window->mouse};
    return true;
}

static bool translate_click(Window *window, const SDL_MouseButtonEvent *source, InputEvent *event) {
    // A touch also arrives as a finger, and must not act twice.
    if (source->which == SDL_TOUCH_MOUSEID ||
        (source->button != SDL_BUTTON_LEFT && source->button != SDL_BUTTON_RIGHT)) {
        return false;
    }
    window->mouse = mouse_to_dots(window, source->x, source->y);
    *event = (InputEvent){.kind = source->type == SDL_MOUSEBUTTONDOWN ? INPUT_POINTER_DOWN
                                                                      : INPUT_POINTER_UP,
                          .at = window->mouse,
                          .secondary = source->button == SDL_BUTTON_RIGHT};
    return true;
}

static bool translate_wheel(const Window *window, const SDL_MouseWheelEvent *source,
                            InputEvent *event) {
    *event = (InputEvent){.kind = INPUT_WHEEL,
                          .at = window->mouse,
                          .steps = -clamp_i32(source->y, -MAX_WHEEL_STEPS, MAX_WHEEL_STEPS)};
    return source->y != 0;
}

// The finger's own slot, or a free one when it comes down. POINTER_MOUSE if there is neither.
static int32_t finger_slot(const Window *window, const SDL_TouchFingerEvent *source) {
    int32_t free_slot = POINTER_MOUSE;
    for (int32_t slot = MAX_POINTERS - 1; slot > POINTER_MOUSE; slot--) {
        const Finger *finger = &window->fingers[slot];
        if (finger->down && finger->device == source->touchId && finger->id == source->fingerId) {
            return slot;
        }
        free_slot = finger->down ? free_slot : slot;
    }
    return source->type == SDL_FINGERDOWN ? free_slot : POINTER_MOUSE;
}

static bool translate_finger(Window *window, const SDL_TouchFingerEvent *source,
                             InputEvent *event) {
    // A trackpad reports fingers too, but it moves the mouse.
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(source->touchId);
    const int32_t slot = finger_slot(window, source);
    if (source->touchId == SDL_MOUSE_TOUCHID || source->touchId == PEN_TOUCH_ID ||
        type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE ||
        slot == POINTER_MOUSE) {
        return false;
    }
    window->fingers[slot] =
        (Finger){source->type != SDL_FINGERUP, source->touchId, source->fingerId};
    const Point pixel = {(int32_t)(source->x * (float)window->pixels.x),
                         (int32_t)(source->y * (float)window->pixels.y)};
    *event = (InputEvent){.kind = source->type == SDL_FINGERDOWN ? INPUT_POINTER_DOWN
                                  : source->type == SDL_FINGERUP ? INPUT_POINTER_UP
                                                                 : INPUT_POINTER_MOVE,
                          .pointer = slot,
                          .at = viewport_to_dots(window->viewport, pixel)};
    return true;
}

// A layout without Latin letters, such as Russian, keeps its shortcuts where a US keyboard has
// them.
static char shortcut_letter(SDL_Keysym key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return (char)key.sym;
    }
    const bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return (char)(is_letter && key.sym > SDLK_DELETE ? 'a' + (key.scancode - SDL_SCANCODE_A) : 0);
}

static bool translate_key(const SDL_KeyboardEvent *source, InputEvent *event) {
    const Key key = (Key)source->keysym.scancode;
    const bool down = source->type == SDL_KEYDOWN;
    const unsigned modifiers = source->keysym.mod;
    const bool alt = (modifiers & KMOD_ALT) != 0;
    if (key < KEY_A || key > KEY_LAST || (down && alt && key == KEY_TAB)) {
        return false;
    }
    if (key == KEY_F11 || (down && alt && (key == KEY_ENTER || key == KEY_PAD_ENTER))) {
        *event = (InputEvent){.kind = INPUT_FULLSCREEN};
        return down && source->repeat == 0;
    }
    // Windows reports AltGr, which types characters, as Ctrl and Alt together.
    const bool control = (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 && !alt;
    *event = (InputEvent){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                          .key = key,
                          .repeat = source->repeat != 0,
                          .shift = (modifiers & KMOD_SHIFT) != 0,
                          .control = control,
                          .shortcut = (char)(control ? shortcut_letter(source->keysym) : 0)};
    return true;
}

static bool translate_window(Window *window, const SDL_WindowEvent *source, InputEvent *event) {
    switch (source->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        window->hidden = true;
        *event = (InputEvent){.kind = INPUT_FOCUS_LOST};
        return true;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        *event = (InputEvent){.kind = INPUT_FOCUS_LOST};
        return true;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        window->hidden = false;
        window->repaint = true;
        return false;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        // At once, as the next event may be a click.
        window_measure(window);
        window->repaint = true;
        return false;
    default:
        return false;
    }
}

static bool translate(Window *window, const SDL_Event *source, InputEvent *event) {
    switch (source->type) {
    case SDL_QUIT:
        *event = (InputEvent){.kind = INPUT_QUIT};
        return true;
    case SDL_WINDOWEVENT:
        return translate_window(window, &source->window, event);
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        window->repaint = true;
        return false;
    case SDL_MOUSEMOTION:
        return translate_motion(window, &source->motion, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_click(window, &source->button, event);
    case SDL_MOUSEWHEEL:
        return translate_wheel(window, &source->wheel, event);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return translate_finger(window, &source->tfinger, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(&source->key, event);
    case SDL_TEXTINPUT:
        utf8_copy_clean(window->text, sizeof window->text, source->text.text);
        *event = (InputEvent){.kind = INPUT_TEXT, .text = window->text};
        return true;
    case SDL_DROPFILE:
        SDL_free(window->dropped_path);
        window->dropped_path = source->drop.file;
        *event = (InputEvent){.kind = INPUT_FILE_DROP, .text = window->dropped_path};
        return window->dropped_path != NULL;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        return pads_translate(window, source, event);
    default:
        return false;
    }
}

void window_gather_events(Window *window, int64_t now_ms) {
    window->now_ms = now_ms;
    blocked_pump_expect_block(&window->blocked_pump);
    SDL_PumpEvents();
    window_measure(window); // after a resize this waits for a new surface
    blocked_pump_end_block(&window->blocked_pump);
}

bool window_next_event(Window *window, InputEvent *event) {
    SDL_Event source;
    while (SDL_PeepEvents(&source, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        if (translate(window, &source, event)) {
            return true;
        }
    }
    return pads_next_change(window, event);
}

bool window_key_label(Key key, char label[KEY_NAME_SIZE]) {
    // The digits' row is known by its digits, even where it types them only with Shift.
    const SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    if ((key >= KEY_1 && key <= KEY_0) || code <= SDLK_SPACE || code == SDLK_DELETE ||
        code >= SDLK_SCANCODE_MASK) {
        return false;
    }
    utf8_copy_clean(label, KEY_NAME_SIZE, SDL_GetKeyName(code));
    return true;
}
