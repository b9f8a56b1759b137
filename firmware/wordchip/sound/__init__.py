"""What a buzzer plays."""
