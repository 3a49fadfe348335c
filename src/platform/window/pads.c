// Game controllers: slots, the stick as four buttons, and repeats.
#include "internal.h"

enum {
    // Of 32767. The gap between these two keeps a resting thumb from flickering.
    STICK_PRESS = 16000,
    STICK_RELEASE = 10000,
    FIRST_REPEAT_MS = 320,
    REPEAT_MS = 70,
    IN_USE_MS = 30000, // after a press
    NO_SLOT = -1,
};

static const SDL_GameControllerButton sdl_buttons[PAD_BUTTON_COUNT] = {
    [PAD_A] = SDL_CONTROLLER_BUTTON_A,
    [PAD_B] = SDL_CONTROLLER_BUTTON_B,
    [PAD_X] = SDL_CONTROLLER_BUTTON_X,
    [PAD_Y] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_LEFT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID, // these two are axes
    [PAD_RIGHT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

void window_find_pads(Window *window) {
    blocked_pump_expect_block(&window->blocked_pump);
    // Without controllers the game goes on, so a failure here is no error.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    blocked_pump_end_block(&window->blocked_pump);
}

static int32_t slot_of(const Window *window, SDL_JoystickID id) {
    for (int32_t slot = 0; slot < MAX_PADS; slot++) {
        if (window->pads[slot].controller != NULL && window->pads[slot].id == id) {
            return slot;
        }
    }
    return NO_SLOT;
}

static bool add_pad(Window *window, int device, InputEvent *event) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    int32_t slot = 0;
    while (slot < MAX_PADS && window->pads[slot].controller != NULL) {
        slot++;
    }
    if (slot == MAX_PADS || slot_of(window, id) != NO_SLOT) {
        return false;
    }
    window->pads[slot] = (Pad){.controller = SDL_GameControllerOpen(device), .id = id};
    *event = (InputEvent){.kind = INPUT_PAD_ADDED, .pad = slot};
    return window->pads[slot].controller != NULL;
}

static bool remove_pad(Window *window, SDL_JoystickID id, InputEvent *event) {
    const int32_t slot = slot_of(window, id);
    if (slot == NO_SLOT) {
        return false;
    }
    Pad *pad = &window->pads[slot];
    SDL_GameControllerClose(pad->controller);
    pad->controller = NULL;
    // Whatever was down is then reported as released.
    SDL_zeroa(pad->pressed);
    SDL_zeroa(pad->leaning);
    *event = (InputEvent){.kind = INPUT_PAD_REMOVED, .pad = slot};
    return true;
}

static void lean(Pad *pad, PadButton button, int32_t amount) {
    pad->leaning[button] = amount > (pad->leaning[button] ? STICK_RELEASE : STICK_PRESS);
}

static void move_axis(Pad *pad, const SDL_ControllerAxisEvent *axis) {
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        lean(pad, PAD_LEFT, -axis->value);
        lean(pad, PAD_RIGHT, axis->value);
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        lean(pad, PAD_UP, -axis->value);
        lean(pad, PAD_DOWN, axis->value);
    } else if (axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        lean(pad, PAD_LEFT_TRIGGER, axis->value);
    } else if (axis->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        lean(pad, PAD_RIGHT_TRIGGER, axis->value);
    }
}

static void press_button(Pad *pad, const SDL_ControllerButtonEvent *source) {
    for (int32_t button = 0; button < PAD_BUTTON_COUNT; button++) {
        if (sdl_buttons[button] == source->button) {
            pad->pressed[button] = source->type == SDL_CONTROLLERBUTTONDOWN;
        }
    }
}

bool pads_translate(Window *window, const SDL_Event *source, InputEvent *event) {
    if (source->type == SDL_CONTROLLERDEVICEADDED) {
        return add_pad(window, source->cdevice.which, event);
    }
    if (source->type == SDL_CONTROLLERDEVICEREMOVED) {
        return remove_pad(window, source->cdevice.which, event);
    }
    const bool is_axis = source->type == SDL_CONTROLLERAXISMOTION;
    const int32_t slot = slot_of(window, is_axis ? source->caxis.which : source->cbutton.which);
    if (slot != NO_SLOT && is_axis) {
        move_axis(&window->pads[slot], &source->caxis);
    } else if (slot != NO_SLOT) {
        press_button(&window->pads[slot], &source->cbutton);
    }
    return pads_next_change(window, event);
}

bool pads_next_change(Window *window, InputEvent *event) {
    for (int32_t slot = 0; slot < MAX_PADS; slot++) {
        Pad *pad = &window->pads[slot];
        for (int32_t button = 0; button < PAD_BUTTON_COUNT; button++) {
            const bool down = pad->pressed[button] || pad->leaning[button];
            const bool repeat = down && pad->reported[button] && button >= PAD_UP &&
                                window->now_ms >= pad->repeat_ms[button];
            if (down != pad->reported[button] || repeat) {
                // Not a repeat: a controller may lie with its stick against a cushion.
                if (down && !repeat) {
                    window->pad_in_use_until_ms = window->now_ms + IN_USE_MS;
                }
                pad->reported[button] = down;
                pad->repeat_ms[button] = window->now_ms + (repeat ? REPEAT_MS : FIRST_REPEAT_MS);
                *event = (InputEvent){.kind = down ? INPUT_PAD_DOWN : INPUT_PAD_UP,
                                      .pad = slot,
                                      .button = (PadButton)button,
                                      .repeat = repeat};
                return true;
            }
        }
    }
    return false;
}

void pads_close(Window *window) {
    for (int32_t slot = 0; slot < MAX_PADS; slot++) {
        if (window->pads[slot].controller != NULL) {
            SDL_GameControllerClose(window->pads[slot].controller);
        }
    }
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}
