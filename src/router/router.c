// The thread: it opens the port, renews it and closes it.
#include <assert.h>
#include <stdlib.h>

#include "base/fixed.h"
#include "mapping.h"
#include "os/clock.h"
#include "os/thread.h"

enum {
    NAP_MS = 50,
    RETRY_MS = 3000,
    RENEWALS_MISSED = 2, // before the player is told
    EXIT_WAIT_MS = 3000,
};

struct Router {
    OsThread *thread;
    OsMutex *mutex;
    RouterStatus status; // under the mutex
    atomic_bool stop, done;

    // The thread's own.
    Mapping mapping;
    Router *before; // closed earlier, and perhaps still at work
};

// The last that was closed, unless a later one has taken it over. It outlives its caller.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static Router *closed;

static void publish(Router *router, RouterState state) {
    os_mutex_lock(router->mutex);
    router->status = (RouterStatus){state, router->mapping.uplink.gateway, router->mapping.outside};
    os_mutex_unlock(router->mutex);
}

static void nap(const Router *router, int32_t milliseconds) {
    for (const int64_t end_ms = os_clock_ms() + milliseconds;
         os_clock_ms() < end_ms && !router->stop;) {
        os_sleep_ms(NAP_MS);
    }
}

static void keep_open(Router *router) {
    for (int32_t missed = 0; !router->stop;) {
        const int32_t renew_ms =
            min_i32(router->mapping.seconds * 500, ROUTER_RENEW_SECONDS * 1000);
        nap(router, missed == 1 ? min_i32(renew_ms, RETRY_MS) : renew_ms);
        if (!router->stop) {
            const RouterState state = mapping_renew(&router->mapping, &router->stop);
            missed = state == ROUTER_OPEN ? 0 : min_i32(missed + 1, RENEWALS_MISSED);
            if (missed != 1) {
                publish(router, state);
            }
        }
    }
}

static void run(void *argument) {
    Router *router = argument;
    // Or its removal could undo this one's mapping of the same port.
    while (router->before != NULL && !router->before->done) {
        os_sleep_ms(NAP_MS);
    }
    const RouterState state =
        router->stop ? ROUTER_ASKING : mapping_renew(&router->mapping, &router->stop);
    publish(router, state);
    if (state == ROUTER_OPEN) {
        keep_open(router);
    }
    mapping_remove(&router->mapping);
    router->done = true;
}

// With those before it, which are done if it is. Sockets are opened and closed on one thread only.
static void destroy(Router *router) {
    while (router != NULL) {
        Router *before = router->before;
        if (router->thread != NULL) {
            os_thread_join(router->thread);
        }
        udp_close(router->mapping.socket);
        os_mutex_destroy(router->mutex);
        free(router);
        router = before;
    }
}

static void finish_closing(int32_t wait_ms) {
    for (const int64_t end_ms = os_clock_ms() + wait_ms;
         closed != NULL && !closed->done && os_clock_ms() < end_ms;) {
        os_sleep_ms(5);
    }
    if (closed != NULL && closed->done) {
        destroy(closed);
        closed = NULL;
    }
}

static void finish_at_exit(void) {
    finish_closing(EXIT_WAIT_MS);
}

Router *router_open(uint16_t port, uint16_t outside_port, Error *error) {
    static bool registered;
    registered = registered || atexit(finish_at_exit) == 0;
    finish_closing(0);
    Router *router = calloc(1, sizeof *router);
    if (router == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    router->mutex = os_mutex_create();
    router->mapping =
        (Mapping){.port = port, .outside.port = outside_port, .socket = udp_open(0, error)};
    router->before = closed;
    if (router->mapping.socket != NULL) {
        router->thread = router->mutex != NULL ? os_thread_start(run, router) : NULL;
        if (router->thread != NULL) {
            closed = NULL;
            return router;
        }
        error_set(error, "the system has no thread to spare");
    }
    router->before = NULL;
    destroy(router);
    return NULL;
}

RouterStatus router_status(Router *router) {
    os_mutex_lock(router->mutex);
    const RouterStatus status = router->status;
    os_mutex_unlock(router->mutex);
    return status;
}

void router_close(Router *router) {
    if (router != NULL) {
        assert(closed == NULL);
        router->stop = true;
        closed = router;
    }
}
