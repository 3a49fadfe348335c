// A canvas onto the window. Where the system takes pixels directly they go to the window's own
// surface; elsewhere through a texture. Neither way waits for the display.
#include <string.h>

#include "base/fixed.h"
#include "internal.h"

// There, loading OpenGL would only cost time and memory. Elsewhere SDL2 imitates a surface with a
// texture of one pixel to a point, which is half the resolution of a dense display.
static bool system_takes_pixels(void) {
    static const char *const drivers[] = {"x11", "windows", "offscreen", "dummy"};
    for (int32_t i = 0; i < COUNT_OF(drivers); i++) {
        if (strcmp(SDL_GetCurrentVideoDriver(), drivers[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool present_open(Window *window) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // SDL2 has no surface for a desktop of 30 bits a pixel.
    if (!system_takes_pixels() || SDL_GetWindowSurface(window->handle) == NULL) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
        if (window->renderer == NULL) {
            return false;
        }
    }
    window_measure(window);
    return true;
}

static void drop_texture(Window *window) {
    if (window->texture != NULL) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
}

void present_close(Window *window) {
    drop_texture(window);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
        window->renderer = NULL;
    }
}

void window_measure(Window *window) {
    SDL_GetWindowSize(window->handle, &window->points.x, &window->points.y);
    window->points = (Point){max_i32(window->points.x, 1), max_i32(window->points.y, 1)};
    Point pixels = window->points;
    if (window->renderer != NULL) {
        SDL_GetRendererOutputSize(window->renderer, &pixels.x, &pixels.y);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
        pixels = surface != NULL ? (Point){surface->w, surface->h} : pixels;
    }
    if (pixels.x != window->pixels.x || pixels.y != window->pixels.y) {
        window->pixels = pixels;
        window->viewport = viewport_fit(pixels.x, pixels.y);
        window->repaint = true;
    }
}

static SDL_Rect rect_of(Box box) {
    return (SDL_Rect){box.x, box.y, box.width, box.height};
}

static const Colour *pixel_at(const Frame *frame, int32_t x, int32_t y) {
    return frame->pixels + (ptrdiff_t)y * frame->width + x;
}

static int pitch_of(const Frame *frame) {
    return frame->width * (int)sizeof(Colour);
}

// A frame's margins may hang over the window's edges.
static Box place_of(const Window *window, const Frame *frame) {
    const Box grid = window->viewport.box;
    return box_around(box_centre(grid), frame->width, grid.height);
}

// Returns the part of the surface that it wrote.
static SDL_Rect copy_box(const Frame *frame, Box box, SDL_Surface *surface, Box place) {
    const Box to =
        box_overlap(box_moved(box, place.x, place.y), (Box){0, 0, surface->w, surface->h});
    if (box_is_empty(to)) {
        return (SDL_Rect){0, 0, 1, 1};
    }
    uint8_t *target = (uint8_t *)surface->pixels + (ptrdiff_t)to.y * surface->pitch +
                      (ptrdiff_t)to.x * surface->format->BytesPerPixel;
    const Colour *from = pixel_at(frame, to.x - place.x, to.y - place.y);
    const Uint32 format = surface->format->format;
    if (format != SDL_PIXELFORMAT_RGB888 && format != SDL_PIXELFORMAT_ARGB8888) {
        SDL_ConvertPixels(to.width, to.height, SDL_PIXELFORMAT_ARGB8888, from, pitch_of(frame),
                          format, target, surface->pitch);
        return rect_of(to);
    }
    // Between equal formats and pitches SDL 3 would copy whole rows, and so run past the surface.
    for (ptrdiff_t y = 0; y < to.height; y++) {
        memcpy(target + y * surface->pitch, from + y * frame->width,
               (size_t)to.width * sizeof *from);
    }
    return rect_of(to);
}

static bool show_on_surface(const Window *window, const Frame *frame) {
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (surface == NULL) {
        return false;
    }
    const Box place = place_of(window, frame);
    if (window->repaint) {
        SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0));
        copy_box(frame, (Box){0, 0, frame->width, frame->height}, surface, place);
        return SDL_UpdateWindowSurface(window->handle) == 0;
    }
    SDL_Rect changed[MAX_CHANGED_BOXES];
    for (int32_t i = 0; i < frame->changed_count; i++) {
        changed[i] = copy_box(frame, frame->changed[i], surface, place);
    }
    return SDL_UpdateWindowSurfaceRects(window->handle, changed, frame->changed_count) == 0;
}

static void upload_box(SDL_Texture *texture, const Frame *frame, Box box) {
    const SDL_Rect rect = rect_of(box);
    SDL_UpdateTexture(texture, &rect, pixel_at(frame, box.x, box.y), pitch_of(frame));
}

static bool show_as_texture(Window *window, const Frame *frame) {
    if (window->repaint) {
        // Its size may have changed, or it may be lost with the graphics device.
        drop_texture(window);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, frame->width, frame->height);
        if (window->texture == NULL) {
            return false;
        }
        upload_box(window->texture, frame, (Box){0, 0, frame->width, frame->height});
    } else {
        for (int32_t i = 0; i < frame->changed_count; i++) {
            upload_box(window->texture, frame, frame->changed[i]);
        }
    }
    const SDL_Rect place = rect_of(place_of(window, frame));
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    const bool drawn = SDL_RenderCopy(window->renderer, window->texture, NULL, &place) == 0;
    SDL_RenderPresent(window->renderer);
    return drawn;
}

int32_t window_margin(Window *window) {
    window_measure(window);
    return window->viewport.margin;
}

void window_present(Window *window, const Canvas *canvas) {
    if (window->hidden) {
        return;
    }
    window_measure(window);
    window->repaint = window->repaint || canvas->margin != window->shown_margin;
    window->shown_margin = canvas->margin;
    const Frame *frame = composer_compose(window->composer, canvas, window->viewport.cell);
    if (frame == NULL || (!window->repaint && frame->changed_count == 0)) {
        return;
    }
    blocked_pump_expect_block(&window->blocked_pump);
    const bool shown =
        window->renderer != NULL ? show_as_texture(window, frame) : show_on_surface(window, frame);
    blocked_pump_end_block(&window->blocked_pump);
    window->repaint = !shown;
}
