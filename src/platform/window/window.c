// Opening the window, and what the desktop offers beside it.
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "internal.h"
#include "x11.h"

#define TITLE "Glyph Royale"

enum {
    DECORATION_PIXELS = 36, // room for the title bar
    FALLBACK_CELL = 24,
    SMALLEST_RESIZE_CELL = 12,
    ICON_DOTS = 16,
    ICON_SCALE = 4,
};

Point window_size_for_display(int32_t width, int32_t height) {
    const int32_t fits =
        min_i32(width / CANVAS_COLUMNS, (height - DECORATION_PIXELS) / CANVAS_ROWS);
    // Text is half a cell wide, so an odd size would space it unevenly.
    const int32_t cell = clamp_i32(fits / 2 * 2, MIN_CELL_PIXELS, MAX_CELL_PIXELS);
    const int32_t wing = min_i32((width / cell - CANVAS_COLUMNS) / 2, MAX_WING_COLUMNS);
    const int32_t columns = CANVAS_COLUMNS + (wing >= MIN_WING_COLUMNS ? 2 * wing : 0);
    return (Point){columns * cell, CANVAS_ROWS * cell};
}

static bool start_video(Error *error) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint("SDL_APP_NAME", TITLE);  // in the desktop's volume and power settings
    SDL_SetHint("SDL_IME_SHOW_UI", "1"); // or Windows hides an input method's candidates
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); // by name, for SDL before 2.24
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    // With no desktop SDL falls back to drivers that show nothing, and the game would seem to hang.
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool invisible = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (invisible && SDL_getenv("SDL_VIDEODRIVER") == NULL) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error, "cannot open a window: no display was found");
    }
    return true;
}

static void set_icon(SDL_Window *handle) {
    static const uint16_t crown[ICON_DOTS] = {0,      0,      0,      0x2184, 0x2184, 0x33CC,
                                              0x3BDC, 0x3FFC, 0x3FFC, 0x3FFC, 0,      0x3FFC,
                                              0x3FFC, 0,      0,      0};
    const int size = ICON_DOTS * ICON_SCALE;
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_ARGB8888);
    if (icon == NULL) {
        return;
    }
    for (uint32_t i = 0; i < ICON_DOTS * ICON_DOTS; i++) {
        const uint32_t x = i % ICON_DOTS;
        const uint32_t y = i / ICON_DOTS;
        const SDL_Rect dot = {(int)x * ICON_SCALE, (int)y * ICON_SCALE, ICON_SCALE, ICON_SCALE};
        const bool gold = ((uint32_t)crown[y] >> x & 1U) != 0;
        SDL_FillRect(icon, &dot, gold ? THEME_GOLD : theme_team(true, false).dark);
    }
    SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
}

static SDL_Rect first_place(int32_t cell) {
    SDL_Rect room;
    if (cell != 0 || SDL_GetDisplayUsableBounds(0, &room) != 0) {
        cell = cell != 0 ? cell : FALLBACK_CELL;
        return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, CANVAS_COLUMNS * cell,
                          CANVAS_ROWS * cell};
    }
    // Centred on the whole display, a window this tall would reach under the task bar.
    const Point size = window_size_for_display(room.w, room.h);
    return (SDL_Rect){room.x + (room.w - size.x) / 2,
                      room.y + (room.h + DECORATION_PIXELS - size.y) / 2, size.x, size.y};
}

static bool create_handle(Window *window, int32_t cell, Error *error) {
    const SDL_Rect place = first_place(cell);
    // Hidden at first: a renderer may replace the window, which would look like being minimised.
    window->handle =
        SDL_CreateWindow(TITLE, place.x, place.y, place.w, place.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle == NULL || !present_open(window)) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    const int32_t smallest = min_i32(place.h / CANVAS_ROWS, SMALLEST_RESIZE_CELL);
    SDL_SetWindowMinimumSize(window->handle, CANVAS_COLUMNS * smallest, CANVAS_ROWS * smallest);
    set_icon(window->handle);
    SDL_ShowWindow(window->handle);
    return true;
}

static bool create_composer(Window *window, Error *error) {
    window->fonts = fonts_open(error);
    if (window->fonts == NULL) {
        return false;
    }
    window->composer = composer_create(fonts_source(window->fonts));
    return window->composer != NULL || error_set(error, "out of memory");
}

Window *window_open(int32_t cell, Error *error) {
    Window *window = calloc(1, sizeof *window);
    if (window == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!start_video(error)) {
        free(window);
        return NULL;
    }
    if (!create_composer(window, error) || !create_handle(window, cell, error)) {
        window_close(window);
        return NULL;
    }
    window->mouse = (Point){-1, -1};
    // SDL starts with it on, except where it would open a keyboard on the screen.
    window->accepts_text = SDL_IsTextInputActive();
    window_accept_text(window, TEXT_UNWANTED);
    return window;
}

void window_close(Window *window) {
    if (window == NULL) {
        return;
    }
    blocked_pump_stop(&window->blocked_pump);
    pads_close(window);
    SDL_free(window->dropped_path);
    composer_destroy(window->composer);
    fonts_close(window->fonts);
    present_close(window);
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    free(window);
}

bool window_is_hidden(const Window *window) {
    return window->hidden;
}

void window_hide(Window *window) {
    SDL_HideWindow(window->handle);
}

void window_resize(Window *window, int32_t width, int32_t height) {
    SDL_SetWindowSize(window->handle, width, height);
    SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    blocked_pump_expect_block(&window->blocked_pump);
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_measure(window);
    blocked_pump_end_block(&window->blocked_pump);
    window->repaint = true;
}

void window_accept_text(Window *window, TextNeed need) {
    const bool accept =
        need == TEXT_NEEDED || (need == TEXT_WELCOME && !SDL_HasScreenKeyboardSupport());
    if (accept == window->accepts_text) {
        return;
    }
    window->accepts_text = accept;
    // Either waits for the input method, or on a Steam Deck for Steam.
    blocked_pump_expect_block(&window->blocked_pump);
    if (accept) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
    blocked_pump_end_block(&window->blocked_pump);
}

void window_keep_awake(Window *window, bool wanted) {
    // Desktops count only keys and pointers as signs of life.
    const bool awake = (wanted || window->now_ms < window->pad_in_use_until_ms) && !window->hidden;
    if (awake == !SDL_IsScreenSaverEnabled()) {
        return;
    }
    // Either waits for an answer from the desktop.
    blocked_pump_expect_block(&window->blocked_pump);
    if (awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
        x11_resume_screensaver(window->handle);
    }
    blocked_pump_end_block(&window->blocked_pump);
}

static void get_clipboard(void *context, char text[CLIPBOARD_SIZE]) {
    (void)context;
    char *held = SDL_GetClipboardText();
    SDL_utf8strlcpy(text, held != NULL ? held : "", CLIPBOARD_SIZE);
    SDL_free(held);
}

static void set_clipboard(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

Clipboard window_clipboard(void) {
    return (Clipboard){get_clipboard, set_clipboard, NULL};
}

bool window_show_error(const char *message) {
    SDL_SetMainReady();
    return SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, TITLE, message, NULL) == 0;
}
