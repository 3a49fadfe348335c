// Desktops and sound devices that are not the usual ones.
#define _POSIX_C_SOURCE 200809L

#include <SDL.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/clock.h"
#include "platform/audio.h"
#include "platform/window.h"
#include "support/child.h"
#include "support/scratch.h"
#include "support/testing.h"

enum {
    PATIENCE_SECONDS = 60,
    SAMPLE_RATE = 44100,
    SAMPLE_BYTE = 0x11,
};

static void fill_evenly(void *fills, int16_t *samples, int32_t frames) {
    memset(samples, SAMPLE_BYTE, (size_t)frames * 2 * sizeof *samples);
    SDL_AtomicAdd(fills, 1);
}

static bool has_sound(const char *path) {
    FILE *file = fopen(path, "rb");
    int byte = file != NULL ? 0 : EOF;
    while (byte == 0) {
        byte = fgetc(file);
    }
    if (file != NULL) {
        (void)fclose(file);
    }
    return byte == SAMPLE_BYTE;
}

// SDL's disk driver plays into a file: it cannot open one in a missing folder, and it loses the
// device when a write fails.
static Audio *play_into(const char *path, SDL_atomic_t *fills) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    SDL_LogSetOutputFunction(NULL, NULL);
    Audio *audio = audio_open(SAMPLE_RATE, fill_evenly, fills);
    assert_non_null(audio);
    return audio;
}

static void await_a_fill(SDL_atomic_t *fills) {
    const int64_t deadline = os_clock_ms() + PATIENCE_SECONDS * INT64_C(1000);
    while (SDL_AtomicGet(fills) == 0 && os_clock_ms() < deadline) {
        os_sleep_ms(10);
    }
}

static void expect_sound_and_close(Audio *audio, const char *path) {
    const int64_t deadline = os_clock_ms() + PATIENCE_SECONDS * INT64_C(1000);
    while (!has_sound(path) && os_clock_ms() < deadline) {
        os_sleep_ms(10);
    }
    audio_close(audio);
    SDL_Quit();
    assert_true(has_sound(path));
}

TEST(sound_starts_when_a_device_is_plugged_in) {
    const Scratch scratch = scratch_create();
    const OsPath device = scratch_path(&scratch, "plugged/in");
    SDL_atomic_t fills = {0};
    Audio *audio = play_into(device.text, &fills);
    os_sleep_ms(100);
    const int fills_without_device = SDL_AtomicGet(&fills);
    scratch_write_text(&scratch, "plugged/in", "");
    expect_sound_and_close(audio, device.text);
    assert_int_equal(fills_without_device, 0);
    scratch_remove(&scratch);
}

TEST(sound_comes_back_after_its_device_is_lost) {
    if (access("/dev/full", W_OK) != 0) {
        skip_unless_required("/dev/full is needed");
    }
    const Scratch scratch = scratch_create();
    const OsPath device = scratch_path(&scratch, "device");
    assert_int_equal(symlink("/dev/full", device.text), 0);
    SDL_atomic_t fills = {0};
    Audio *audio = play_into(device.text, &fills);
    await_a_fill(&fills);
    assert_int_equal(unlink(device.text), 0);
    expect_sound_and_close(audio, device.text);
    scratch_remove(&scratch);
}

// SDL 2.26 leaks a request to PulseAudio whenever a device changes. LeakSanitizer asks by this
// name. NOLINTBEGIN
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libpulse.so\n";
}
// NOLINTEND

// It listens on `socket` alone, has no output, and takes commands on its input.
static Child start_pulseaudio(const Scratch *scratch, const char *socket) {
    if (!child_is_installed("pulseaudio")) {
        skip_unless_required("pulseaudio is needed");
    }
    OsPath listener;
    OsPath home;
    os_path_format(&listener, NULL, "module-native-protocol-unix auth-anonymous=1 socket='%s'",
                   socket);
    os_path_format(&home, NULL, "HOME=%s", scratch->root.text);
    SDL_setenv("PULSE_RUNTIME_PATH", scratch->root.text, 1);
    SDL_setenv("PULSE_COOKIE", scratch_path(scratch, "cookie").text, 1);
    SDL_setenv("PULSE_SERVER", socket, 1);
    SDL_setenv("SDL_AUDIODRIVER", "pulseaudio", 1);
    Child server =
        child_start(ARGUMENTS("pulseaudio", "-n", "-C", "--daemonize=no", "--exit-idle-time=-1",
                              "--log-level=info", "-L", listener.text),
                    ARGUMENTS(home.text, "DBUS_SESSION_BUS_ADDRESS=disabled:"));
    child_await(&server, "Daemon startup complete", PATIENCE_SECONDS);
    return server;
}

TEST(sound_waits_for_a_pulseaudio_that_has_no_output) {
    const Scratch scratch = scratch_create();
    OsPath socket; // not in the scratch folder, as PULSE_SERVER is cut at spaces
    os_path_format(&socket, NULL, "%s/glyph-pulse-%ld", os_path_parent(scratch.root.text).text,
                   (long)getpid());
    Child server = start_pulseaudio(&scratch, socket.text);
    SDL_atomic_t fills = {0};
    Audio *audio = audio_open(SAMPLE_RATE, fill_evenly, &fills);
    child_await(&server, "Freed", PATIENCE_SECONDS); // a client has come and gone
    const int fills_without_output = SDL_AtomicGet(&fills);
    child_write(&server, "load-module module-null-sink\n");
    await_a_fill(&fills);
    audio_close(audio);
    SDL_Quit();
    assert_int_equal(fills_without_output, 0);
    assert_int_not_equal(SDL_AtomicGet(&fills), 0);
    child_wait(&server, PATIENCE_SECONDS);
    child_free(&server);
    scratch_remove(&scratch);
}

// Its display is then this process's too.
static Child start_x_server(const char *screen) {
    if (!child_is_installed("Xvfb")) {
        skip_unless_required("Xvfb is needed");
    }
    Child server = child_start(ARGUMENTS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                         "-screen", "0", screen),
                               NULL);
    const int64_t deadline = os_clock_ms() + PATIENCE_SECONDS * INT64_C(1000);
    while (child_poll(&server) && strchr(server.out, '\n') == NULL && os_clock_ms() < deadline) {
        os_sleep_ms(10);
    }
    assert_contains(server.out, "\n");
    char display[32];
    (void)snprintf(display, sizeof display, ":%ld", strtol(server.out, NULL, 10));
    SDL_setenv("DISPLAY", display, 1);
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    return server;
}

static void stop_x_server(Child *server) {
    child_signal(server, SIGTERM);
    child_wait(server, PATIENCE_SECONDS);
    child_free(server);
}

// Sets the server's timeout to a second, and waits for its screensaver to come on.
static const char AWAIT_SCREENSAVER[] =
    "import ctypes as c, time\n"
    "x, saver = c.CDLL('libX11.so.6'), c.CDLL('libXss.so.1')\n"
    "x.XOpenDisplay.restype = c.c_void_p\n"
    "display = c.c_void_p(x.XOpenDisplay(None))\n"
    "x.XSetScreenSaver(display, 1, 0, 1, 1)\n"
    "class Info(c.Structure):\n"
    "    _fields_ = [('window', c.c_ulong), ('state', c.c_int), ('rest', c.c_ulong * 8)]\n"
    "info = Info()\n"
    "while info.state != 1:\n"
    "    time.sleep(0.05)\n"
    "    saver.XScreenSaverQueryInfo(display, x.XDefaultRootWindow(display), c.byref(info))\n";

static int end_a_match_and_idle(void *unused) {
    (void)unused;
    Window *window = window_open(8, NULL);
    if (window != NULL) {
        window_keep_awake(window, true);
        window_keep_awake(window, false);
        window_gather_events(window, 0);
        (void)fputs("in the menu\n", stderr);
        os_sleep_ms(2 * PATIENCE_SECONDS * 1000);
    }
    return 1;
}

TEST(the_x_servers_own_screensaver_comes_back_after_a_match) {
    if (!child_is_installed("python3")) {
        skip_unless_required("python3 is needed");
    }
    Child server = start_x_server("320x320x24");
    Child game = child_fork(end_a_match_and_idle, NULL);
    child_await(&game, "in the menu", PATIENCE_SECONDS);
    Child watcher =
        child_run(ARGUMENTS("python3", "-c", AWAIT_SCREENSAVER), NULL, PATIENCE_SECONDS / 4);
    assert_int_equal(watcher.status, 0);
    assert_true(child_poll(&game));
    child_free(&watcher);
    child_free(&game);
    stop_x_server(&server);
}

TEST(a_match_plays_on_a_desktop_of_30_bits) {
    Child server = start_x_server("320x320x30");
    const Scratch scratch = scratch_create();
    Child game = child_start(ARGUMENTS(child_game_path(), "--profile", scratch.root.text, "--vs",
                                       "easy", "--ticks", "3", "--cell", "8"),
                             ARGUMENTS("SDL_AUDIODRIVER=dummy",
                                       "ASAN_OPTIONS=detect_leaks=0")); // Mesa's
    child_wait(&game, PATIENCE_SECONDS);
    assert_contains(game.out, "{\"ticks\":3,");
    assert_int_equal(game.status, 0);
    child_free(&game);
    stop_x_server(&server);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_starts_when_a_device_is_plugged_in),
        cmocka_unit_test(sound_comes_back_after_its_device_is_lost),
        cmocka_unit_test(sound_waits_for_a_pulseaudio_that_has_no_output),
        cmocka_unit_test(the_x_servers_own_screensaver_comes_back_after_a_match),
        cmocka_unit_test(a_match_plays_on_a_desktop_of_30_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
