/** Time is a sum of steps, so six steps of 0.1 can fall a hair short of 0.6. Deadlines allow this. */
export const TIME_SLACK = 1e-9;
