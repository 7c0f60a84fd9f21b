"""What a pharmacy knows about herbs. No vision and no Qt."""
