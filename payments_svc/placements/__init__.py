"""Foster placements, per-diem rates and IV-E eligibility: the facts that per diem derives from."""
