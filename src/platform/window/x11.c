#include "x11.h"

// SDL's headers for macOS name the extension without the driver.
#if defined(SDL_VIDEO_DRIVER_X11) && defined(SDL_VIDEO_DRIVER_X11_XSCRNSAVER)

#include <SDL_syswm.h>
#include <string.h>

void x11_resume_screensaver(SDL_Window *handle) {
    SDL_SysWMinfo info = {0};
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(handle, &info) || info.subsystem != SDL_SYSWM_X11) {
        return;
    }
    // Never unloaded, as Xlib calls into it when the display closes.
    void *library = SDL_LoadObject("libXss.so.1");
    void *symbol = library != NULL ? SDL_LoadFunction(library, "XScreenSaverSuspend") : NULL;
    if (symbol != NULL) {
        void (*suspend)(Display *, Bool) = NULL;
        memcpy(&suspend, &symbol, sizeof suspend);
        suspend(info.info.x11.display, False);
    }
}

#else

void x11_resume_screensaver(SDL_Window *handle) {
    (void)handle;
}

#endif
