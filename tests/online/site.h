// One room on loopback, with its port and its players' profiles. A player is the command-line tool,
// or a person within the test where a view or an exact moment is needed.
#ifndef TESTS_ONLINE_SITE_H
#define TESTS_ONLINE_SITE_H

#include "online/online.h"
#include "os/clock.h"
#include "support/child.h"
#include "support/scratch.h"
#include "support/side_by_side.h"

enum {
    LIMIT_SECONDS = 100
};

typedef struct {
    Scratch scratch;
    uint16_t port_number;
    char port[8];
} Site;

Site site_open(void);
void site_close(const Site *site);

// START(&site, "Bo", "join", "127.0.0.1"). The name is also that of its profile.
#define START(site, name, ...) site_start(site, name, ARGUMENTS(__VA_ARGS__))
Child site_start(const Site *site, const char *name, const char *const *arguments);

// For --data: the shipped data with one more mode, so its rules are custom.
OsPath site_custom_data(const Site *site);

// Up to "stalled_ms", the last line is the same for everyone at a match.
void assert_same_match(const char *line, const char *other, const char *start);

// These wait for the end, and free the children.
void assert_all_succeed(Child *children, int32_t count, const char *start);
void assert_fails_with(Child child, int status, const char *message);

// Runs one case of a script that sources internet.sh. Skips it where the case `can_run` fails, for
// lack of namespaces or of what it `needs`.
void run_in_namespaces(const char *script, const char *name, const char *needs);

// Ends it, as a crash would, and frees it.
void crash(Child *child);

// Options for a person with the profile of that name, which person_leave closes.
OnlineOptions person_at(const Site *site, const char *name);
void person_leave(Online *online, const OnlineOptions *options);

// A process in which that person joins and then does what `live` says.
Child person_fork_guest(const Site *site, const char *name, void (*live)(Online *online));

#define UPDATE_UNTIL(online, condition)                                                            \
    for (const int64_t since_ms = os_clock_ms(); !(condition);)                                    \
    update_within_limit(online, since_ms, #condition)
void update_within_limit(Online *online, int64_t since_ms, const char *awaited);

// Of its latest match.
Match *match_of(Online *online);
Ticks tick_of(Online *online); // NONE before the first

// Updates until the child has ended well, with the same match as this one's, and frees it.
void assert_finishes_with(Online *online, Child *child, const char *start);

#endif
