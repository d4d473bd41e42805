"""What every game has: pupils, devices, pauses, the clock, drawings and guesses. It reads no clock, file or screen."""
