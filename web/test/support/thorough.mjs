/** A test's options. A visit to the page costs seconds, so `make test` leaves most to `make test-all`. */
export const thorough = { skip: !process.env.THOROUGH && "make test-all runs it" };
