"""Every screen, reached by keyboard alone and inspected at each size."""
