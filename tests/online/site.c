#define _XOPEN_SOURCE 700

#include "online/site.h"

#include <stdlib.h>
#include <string.h>

#include "support/port.h"
#include "support/shipped.h"

Site site_open(void) {
    Site site = {scratch_create(), free_udp_port(), ""};
    (void)snprintf(site.port, sizeof site.port, "%u", site.port_number);
    return site;
}

void site_close(const Site *site) {
    scratch_remove(&site->scratch);
}

Child site_start(const Site *site, const char *name, const char *const *arguments) {
    const OsPath profile = scratch_path(&site->scratch, name);
    const char *all[32] = {child_cli_path(), arguments[0], "--port", site->port,  "--discover",
                           "loopback",       "--name",     name,     "--profile", profile.text};
    for (int32_t i = 1, at = 10; arguments[i] != NULL; i++, at++) {
        assert_true(at < COUNT_OF(all) - 1);
        all[at] = arguments[i];
    }
    return child_start(all, NULL);
}

OsPath site_custom_data(const Site *site) {
    const OsPath data = scratch_copy(&site->scratch, "data", "data");
    scratch_write_text(&site->scratch, "data/rules/own.ini",
                       "[mode blitz]\nlike = royale\nname = Blitz\ntime = 2\novertime = 0\n");
    return data;
}

void assert_same_match(const char *line, const char *other, const char *start) {
    const char *end = strstr(line, ",\"stalled_ms\":");
    assert_non_null(end);
    if (strncmp(line, start, strlen(start)) != 0 ||
        strncmp(line, other, (size_t)(end - line)) != 0) {
        fail_msg("%s and %s should agree, and start with %s", line, other, start);
    }
}

static void assert_succeeds(Child *child) {
    if (child_wait(child, LIMIT_SECONDS) != 0) {
        fail_msg("%s", child->err);
    }
}

void assert_all_succeed(Child *children, int32_t count, const char *start) {
    for (int32_t i = 0; i < count; i++) {
        assert_succeeds(&children[i]);
        assert_same_match(child_last_line(&children[0]), child_last_line(&children[i]), start);
    }
    for (int32_t i = 0; i < count; i++) {
        child_free(&children[i]);
    }
}

void assert_fails_with(Child child, int status, const char *message) {
    child_wait(&child, LIMIT_SECONDS);
    assert_contains(child.err, message);
    assert_int_equal(child.status, status);
    child_free(&child);
}

static Child run_case(const Scratch *scratch, const char *script, const char *name) {
    return child_run(
        ARGUMENTS("unshare", "-rnm", script, child_cli_path(), scratch->root.text, name), NULL,
        LIMIT_SECONDS);
}

void run_in_namespaces(const char *script, const char *name, const char *needs) {
    const Scratch scratch = scratch_create();
    Child child = run_case(&scratch, script, "can_run");
    const bool can_run = child.status == 0;
    child_free(&child);
    if (!can_run) {
        scratch_remove(&scratch);
        skip_unless_required(message_of("this needs network namespaces, %s", needs).text);
    }
    child = run_case(&scratch, script, name);
    if (child.status != 0) {
        (void)fputs(child.err, stderr);
        fail();
    }
    child_free(&child);
    scratch_remove(&scratch);
}

void crash(Child *child) {
    assert_true(child_poll(child));
    child_free(child);
}

OnlineOptions person_at(const Site *site, const char *name) {
    return (OnlineOptions){.content = shipped_content(),
                           .profile = profile_open(scratch_path(&site->scratch, name).text, NULL),
                           .persons[0].name = name,
                           .port = site->port_number,
                           .discover = DISCOVER_LOOPBACK,
                           .skip_lobby = true};
}

void person_leave(Online *online, const OnlineOptions *options) {
    online_leave(online);
    profile_close(options->profile);
}

typedef struct {
    const Site *site;
    const char *name;
    void (*live)(Online *online);
} Guest;

static int run_guest(void *context) {
    const Guest *guest = context;
    const OnlineOptions options = person_at(guest->site, guest->name);
    Online *online = online_join(&options, "127.0.0.1", NULL);
    assert_non_null(online);
    guest->live(online);
    person_leave(online, &options);
    return 0;
}

Child person_fork_guest(const Site *site, const char *name, void (*live)(Online *online)) {
    return child_fork(run_guest, &(Guest){site, name, live});
}

void update_within_limit(Online *online, int64_t since_ms, const char *awaited) {
    assert_non_null(online);
    if (os_clock_ms() - since_ms > LIMIT_SECONDS * INT64_C(1000)) {
        fail_msg("time ran out while waiting for %s. %s", awaited,
                 online_view(online)->reason.text);
    }
    online_wait(online, 8);
    online_update(online);
}

Match *match_of(Online *online) {
    return runner_match(online_runner(online));
}

Ticks tick_of(Online *online) {
    return online_runner(online) != NULL ? match_state(match_of(online))->tick : NONE;
}

void assert_finishes_with(Online *online, Child *child, const char *start) {
    UPDATE_UNTIL(online, !child_poll(child));
    assert_succeeds(child);
    UPDATE_UNTIL(online, online_view(online)->stage != ROOM_PLAYING);
    char *line = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&line, &size);
    runner_print_summary(online_runner(online), out);
    assert_int_equal(fclose(out), 0);
    assert_same_match(line, child_last_line(child), start);
    free(line);
    child_free(child);
}
